"""Who sits at a table: different members, with different faces, who open differently."""

from dataclasses import replace

import pytest

from golfcards import bot, new_game
from golfcards.core.club import MEMBERS, characters
from golfcards.core.details import LEVELS, Seat
from golfcards.session.setup import Setup


@pytest.mark.parametrize(("first", "levels"), [(1, [1, 2, 3, 4, 5, 6, 7]), (5, [5, 4, 6, 3, 7, 2, 8])])
def test_added_seats_go_to_other_members_near_in_level(first, levels):
    setup = Setup.default("sixcard").against(first)
    for players in range(3, 9):
        setup = setup.with_option("players", players)
    assert setup.seats[1:] == tuple(Seat(MEMBERS[level - 1].name, str(level)) for level in levels)
    assert setup.with_option("players", 2).with_option("players", 8) == setup


def test_an_added_seat_keeps_a_person_or_a_typed_name():
    setup = Setup.default("sixcard")
    seats = (*setup.seats[:2], Seat("Gran"), Seat("Robot", "1"), *setup.seats[4:])
    assert replace(setup, seats=seats).with_option("players", 4).seats == seats


@pytest.mark.parametrize(
    "seats",
    [
        *(Setup.default("sixcard").against(level).seats[1:] for level in range(1, 9)),
        [Seat(name, "1") for name in ("Divot II", "Divot III", "Divot", "Divot VIII")],
        [Seat("Divot II", "1"), Seat("Albatross II", "hard"), Seat("Divot", "1")],
        [Seat("Robot", "3")] * 8,
    ],
)
def test_no_two_bots_at_a_table_share_a_face(seats):
    cast = characters(seats)
    assert len(set(cast)) == len(seats) and None not in cast
    assert MEMBERS[seats[0].level_number - 1].name in cast


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("opening", "verb"), [("column", "open"), ("any", "flip")])
def test_bots_open_every_column(level, opening, verb):
    view = new_game("sixcard", deal=1, opening=opening).view(0)
    chosen = {bot("sixcard", level, seed).choose(view) for seed in range(20)}
    assert chosen == {f"{verb} {number}" for number in (1, 2, 3)}
