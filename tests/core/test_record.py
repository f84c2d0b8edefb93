"""Records: what they keep, and that load() trusts nothing in them."""

import copy
import json
import random
from dataclasses import replace

import pytest

from golfcards import load, new_game
from golfcards.core.details import Details, Seat
from golfcards.core.record import BadMove, NewerFormat
from golfcards.games import GAMES
from tests.games.playing import play, play_at_random
from tests.games.sixcard.support import pass_turns


def nested(wrap, depth):
    value = []
    for _ in range(depth):
        value = wrap(value)
    return value


ABSURD = [
    *(None, True, -1, 0, 10**5000, 1.5, float("nan"), "", "x" * 100_000, "\ud800", "a\nb", b"AH", [], {}),
    *([None], [[]], ["AH"], {"name": []}, {1: 2, "a": 3}, ["draw"] * 20_000, [["AH"] * 50] * 100),
    nested(lambda value: [value], 100_000),
    nested(lambda value: {"name": value, "level": value}, 100_000),
    nested(lambda value: [value] * 9, 5),
]


def reshuffled_game():
    return pass_turns(play(new_game("sixcard", deal=3, holes=1), "open 1", "open 1"), 43)


def short_game(name):
    game = play_at_random(new_game(name, deal=3, holes=1), random.Random(1), 6)
    game.undo()
    return game


def test_details_and_the_redo_line_come_back():
    game = short_game("sixcard")
    game.details = Details(
        (Seat("Zoë <b>"), Seat("Bot", "hard")), "a1", "2026-01-02T03:04:05+01:00", "2026-01-02", 77, True
    )
    loaded = load(json.loads(json.dumps(game.record())))
    assert loaded.details == game.details
    assert loaded.redo()
    assert game.redo()
    assert loaded.position == game.position


def test_a_record_shares_nothing_with_its_game():
    game = short_game("bouquet")
    record = game.record()
    before, loaded = copy.deepcopy(record), load(record)
    assert record == before
    for part in record["moves"], record["redo"], record["decks"][0], record["options"], record["seats"][0]:
        part.clear()
    assert game.record() == loaded.record() == before


def test_a_change_to_the_shuffle_cannot_alter_a_stored_game(monkeypatch):
    game = reshuffled_game()
    assert len(game.record()["reshuffles"]) == 1
    for module in "core.game", "games.sixcard.rules.play":
        monkeypatch.setattr(f"golfcards.{module}.shuffled", lambda cards, _seed: tuple(cards))
    assert load(game.record()).position == game.position


@pytest.mark.parametrize("damage", [list.clear, lambda orders: orders[0].pop()])
def test_a_missing_or_wrong_reshuffle_is_refused(damage):
    record = reshuffled_game().record()
    damage(record["reshuffles"])
    with pytest.raises(ValueError, match="reshuffles"):
        load(record)


def test_a_newer_format_says_so():
    with pytest.raises(NewerFormat):
        load(new_game("bouquet").record() | {"format": 99})


def test_a_bad_move_gives_the_match_up_to_it():
    game = short_game("solitaire")
    with pytest.raises(BadMove, match="Move 4") as error:
        load(game.record() | {"moves": [*game.moves[:3], "play XX", "draw"]})
    assert error.value.game.moves == game.moves[:3]


def test_no_more_holes_are_settled_than_finished():
    game = short_game("solitaire")
    game.details = replace(game.details, settled=5)
    assert load(game.record()).details.settled == 0


@pytest.mark.parametrize(
    "change",
    [
        {"options": {"holes": 10**9}},
        {"options": {"holes": 1, "players": 8}},
        {"seats": [{"name": "Alone"}]},
        {"seats": [{"name": "A", "level": "expert"}] * 2},
        {"seats": [{"name": "A" * 25}] * 2},
        {"deals": [1, 2]},
        {"started": "yesterday"},
        {"daily": "2026-02-30"},
        {"daily": "2026-W01-1"},
        {"bot_seed": -1},
        {"assisted": 1},
        {"advised": [-1]},
        {"advised": [True]},
        {"advised": 3},
        {"said": [["cleared 1"]]},
    ],
)
def test_entries_that_make_no_sense_are_refused(change):
    with pytest.raises(ValueError, match=r"\.$"):
        load(short_game("sixcard").record() | change)


def damaged(value):
    """Every copy of the value with one part missing or absurd. Of a list, only the first item is tried."""
    yield from ABSURD
    if isinstance(value, dict):
        for key, item in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: each} for each in damaged(item))
    elif isinstance(value, list) and value:
        yield value[1:]
        yield from ([each, *value[1:]] for each in damaged(value[0]))


@pytest.mark.parametrize("name", GAMES)
def test_damage_is_a_short_value_error_or_harmless(name):
    refusals = loads = 0
    for record in damaged(short_game(name).record()):
        try:
            game = load(record)
        except ValueError as error:
            refusals += 1
            assert len(str(error).encode()) < 300
            assert "\n" not in str(error)
        else:
            loads += 1
            assert load(json.loads(json.dumps(game.record()))).position == game.position
    assert refusals > 10 * loads
