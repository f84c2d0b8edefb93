"""Whoever has been shown a deal's hidden cards has no clean result on it."""

from dataclasses import replace
from datetime import timedelta

import pytest

import golfcards
from golfcards.core.club import club_seat
from golfcards.core.details import Seat
from golfcards.games import GAMES
from golfcards.progress.spoilers import slots_spoiled_by
from golfcards.session.daily import daily_decks, daily_round
from golfcards.session.session import Session
from golfcards.storage.seen import SeenDeals
from tests.counting.helpers import TODAY, advanced, dealt, refereed, saved
from tools.driver import seated


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(("moves", "hint", "known"), [(0, False, False), (1, False, True), (0, True, True)])
def test_a_deal_is_known_after_a_move_or_a_hint(tmp_path, moves, hint, known, restart):
    with refereed(tmp_path) as (referee, _):
        first = saved(referee, advanced(dealt(assisted=hint), moves))
        assert saved(referee, first).details.assisted == hint
        assert not saved(referee, advanced(dealt(3), 1)).details.assisted
        if not restart:
            assert saved(referee, dealt()).details.assisted == known
    with refereed(tmp_path) as (referee, _):
        assert saved(referee, dealt()).details.assisted == known


def test_a_match_does_not_give_itself_away_by_being_resumed(tmp_path):
    with refereed(tmp_path) as (referee, store):
        referee.save(advanced(dealt(), 1))
    once = (tmp_path / "history/seen.txt").read_bytes()
    with refereed(tmp_path) as (referee, store):
        assert not saved(referee, advanced(store.saves.matches["solitaire"], 1)).details.assisted
    assert (tmp_path / "history/seen.txt").read_bytes() == once


def test_a_known_deal_counts_as_help_only_once_its_hole_is_reached(referee):
    referee.save(advanced(dealt(3), 1))
    game = saved(referee, advanced(dealt(2, holes=2)))
    assert not game.details.assisted
    Session(game, lambda: referee.save(game)).move_on()
    assert game.details.assisted


def test_a_later_hole_is_known_only_after_a_move_in_it(referee):
    game = saved(referee, advanced(dealt(2, holes=2)))
    Session(game, lambda: referee.save(game)).move_on()
    assert not referee.secrets.are_known(dealt(3), 0)
    referee.save(advanced(game, 1))
    assert referee.secrets.are_known(dealt(3), 0)


@pytest.mark.parametrize(
    "spoil", [lambda data: b"\xff\xfe junk" + data, lambda data: b"\xef\xbb\xbf" + data.strip()]
)
def test_junk_or_a_byte_order_mark_in_the_seen_deals_costs_no_deal(tmp_path, spoil):
    with refereed(tmp_path) as (referee, _):
        referee.save(advanced(dealt(), 1))
    path = tmp_path / "history/seen.txt"
    path.write_bytes(spoil(path.read_bytes()))
    with refereed(tmp_path) as (referee, _):
        assert saved(referee, dealt()).details.assisted


def test_every_seen_deal_is_remembered_whether_or_not_it_could_be_written(tmp_path):
    path = tmp_path / "new/history/seen.txt"
    seen = SeenDeals(path)
    for deal in (1, 2, 3):
        seen.add_match(dealt(deal).decks[0], "solitaire", "a")
        if deal != 3:
            seen.write()
    assert [bool(seen.of(dealt(deal).decks[0]).matches) for deal in (1, 2, 3, 4)] == [True, True, True, False]
    assert [SeenDeals(path).of(dealt(deal).decks[0]).matches for deal in (1, 2, 3)] == [{"a"}, {"a"}, set()]


def table(name, *seats, **options):
    return seated(golfcards.new_game(name, deal=7, holes=1, **options), *seats)


@pytest.mark.parametrize(
    ("first", "then", "known"),
    [
        (("tripeaks", {"peaks": "open"}), ("tripeaks", {}), True),
        (("tripeaks", {}), ("tripeaks", {"peaks": "open"}), False),
        (("solitaire", {}), ("tripeaks", {}), True),
        (("tripeaks", {}), ("solitaire", {}), False),
        (("solitaire", {"rules": "wrap"}), ("solitaire", {}), False),
        (("sixcard", {"opening": "peek", "knock": True}), ("sixcard", {}), True),
        (("sixcard", {"players": 3}), ("sixcard", {}), True),
    ],
)
def test_the_deal_alone_can_show_what_other_rules_hide(referee, first, then, known):
    referee.save(table(first[0], **first[1]))
    assert saved(referee, table(then[0], **then[1])).details.assisted == known


def test_another_seat_shows_another_hand(referee):
    referee.save(table("bouquet", club_seat(1), Seat("You")))
    assert saved(referee, table("bouquet")).details.assisted


@pytest.mark.parametrize("name", GAMES)
def test_todays_daily_is_at_stake_until_it_has_been_played(referee, name):
    daily = daily_round(TODAY, name)
    slot, last = f"daily-{name}".removesuffix("-solitaire"), daily.decks[-1:]
    assert daily_decks(TODAY, name) == daily.decks
    assert slots_spoiled_by(last, referee, TODAY) == [slot]
    assert slots_spoiled_by(last, referee, TODAY + timedelta(1)) == []
    referee.save(daily)
    assert slots_spoiled_by(last, referee, TODAY + timedelta(1)) == [slot]
    daily.details = replace(daily.details, assisted=True)
    assert slots_spoiled_by(last, referee, TODAY) == []


def test_only_the_holes_still_to_be_played_are_at_stake(referee):
    game = saved(referee, advanced(dealt(holes=2)))
    assert [slots_spoiled_by([deck], referee, TODAY) for deck in game.decks] == [[], ["solitaire"]]
