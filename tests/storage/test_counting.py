"""What a match counts for: once, for its own player, and as assisted if its cards were known."""

import json
import os
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

import pytest

import golfcards
from golfcards.games.matches import load
from golfcards.session.session import Session
from golfcards.session.setup import as_practice, new_id
from golfcards.storage import files, journal
from golfcards.storage.seen import SeenDeals
from golfcards.storage.store import Store
from tests.storage.helpers import opened
from tools.driver import seated

DAY, NEXT_DAY = date(2026, 3, 1).isoformat(), date(2026, 3, 2).isoformat()
WHOLE_HOLE = 99


def dealt(deal=2, holes=1, **details):
    game = seated(golfcards.new_game("solitaire", deal=deal, holes=holes))
    game.details = replace(game.details, **details)
    return game


def advanced(game, moves=WHOLE_HOLE):
    """Makes so many moves, or finishes the hole. It draws while it can, so the cards do not matter."""
    finished = len(game.hole_scores())
    for _ in range(moves):
        if len(game.hole_scores()) == finished:
            game.play(game.legal_moves()[-1])
    return game


def saved(store, game):
    store.save(game)
    return game


def copy_of(game):
    return load(game.record())


def listed(store):
    return [(each.id, each.abandoned) for each in store.results()]


@pytest.fixture
def store(tmp_path):
    with opened(tmp_path) as store:
        yield store


@contextmanager
def refused(module, function):
    def full(*_arguments, **_keywords):
        raise OSError(28, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, function, full)
        yield


def test_a_result_that_waits_in_memory_counts_like_a_stored_one(store):
    first = saved(store, advanced(dealt(1)))
    with refused(journal, "append"):
        game = saved(store, advanced(dealt(daily=DAY)))
        store.close(game)
        assert store.matches["daily"] is game
        assert (store.trouble, store.would_lose_play) == ("No space left on device", True)
        assert listed(store) == [(first.details.id, False), (game.details.id, False)]
        assert store.is_recorded(game)
        assert (store.daily_result(DAY).id, store.daily_result(NEXT_DAY)) == (game.details.id, None)
        assert store.past_match(game.details.id)[0].moves == game.moves
        waiting = store.results()
    store.flush()
    assert (store.history.results(), store.trouble, store.would_lose_play) == (waiting, None, False)


def test_an_undo_that_waits_in_memory_already_takes_the_result_back(store):
    game = saved(store, advanced(dealt(daily=DAY)))
    with refused(journal, "append"):
        game.undo()
        store.save(game)
        assert (store.results(), store.is_recorded(game), store.daily_result(DAY)) == ([], False, None)
    store.flush()
    assert store.history.results() == []


@pytest.mark.parametrize("moves", [2, WHOLE_HOLE])
def test_a_save_is_not_replaced_until_its_result_is_stored(tmp_path, moves):
    with refused(journal, "append"), opened(tmp_path) as store:
        old = saved(store, advanced(dealt(), moves))
        store.save(dealt(3))
        assert store.is_recorded(old) == (moves == WHOLE_HOLE)
    with opened(tmp_path) as store:
        assert store.matches["solitaire"].record() == old.record()
        store.save(dealt(3))
        assert listed(store) == [(old.details.id, moves != WHOLE_HOLE)]


def test_a_move_that_could_not_be_saved_would_be_lost_and_a_setting_is_no_play(store):
    with refused(files, "write_atomically"):
        store.change_settings(felt="blue")
        assert store.trouble and not store.would_lose_play
        store.save(advanced(dealt(), 1))
        assert store.would_lose_play
    store.flush()
    assert (store.trouble, store.would_lose_play) == (None, False)


def test_an_abandoned_daily_round_is_not_the_days_result(store):
    store.save(advanced(dealt(daily=DAY), 2))
    finished = saved(store, advanced(dealt(3, daily=NEXT_DAY)))
    assert store.daily_result(DAY) is None
    assert store.daily_result(NEXT_DAY).id == finished.details.id


def test_a_closed_match_leaves_no_save_and_another_match_is_not_closed_for_it(tmp_path):
    with opened(tmp_path) as store:
        old, game = saved(store, advanced(dealt())), saved(store, advanced(dealt(3)))
        store.save(game)
        store.close(old)
        assert store.matches == {"solitaire": game}
        store.close(game)
        assert not list((tmp_path / "saves").iterdir())
    with opened(tmp_path) as store:
        assert (store.matches, listed(store)) == ({}, [(old.details.id, False), (game.details.id, False)])


def test_a_finished_match_is_written_to_the_history_once(tmp_path):
    with opened(tmp_path) as store:
        store.save(advanced(dealt()))
    once = (tmp_path / "history/history.jsonl").read_bytes()
    with opened(tmp_path) as store:
        store.save(store.matches["solitaire"])
        store.save(dealt(3))
    assert (tmp_path / "history/history.jsonl").read_bytes() == once


def test_giving_up_an_earlier_copy_does_not_replace_the_finished_result(store):
    game = advanced(dealt(), 2)
    earlier = copy_of(game)
    store.close(saved(store, advanced(game)))
    store.close(saved(store, earlier))
    assert listed(store) == [(game.details.id, False)]


@pytest.mark.parametrize("moves", [2, WHOLE_HOLE])
def test_practice_never_enters_the_history(store, moves):
    store.close(saved(store, advanced(as_practice(dealt()), moves)))
    assert store.results() == []


def test_the_matches_are_listed_with_the_last_played_last(tmp_path):
    with opened(tmp_path) as store:
        first = saved(store, dealt())
        store.save(dealt(3, daily=DAY))
        store.save(first)
        assert list(store.matches) == ["daily", "solitaire"]
    for order in (["daily", "solitaire"], ["solitaire", "daily"]):
        for time, slot in enumerate(order, 1):
            os.utime(tmp_path / f"saves/{slot}.json", (time, time))
        with opened(tmp_path) as store:
            assert list(store.matches) == order


def test_a_match_that_is_set_aside_keeps_its_file_and_does_not_come_back(tmp_path):
    with opened(tmp_path) as store:
        game = saved(store, advanced(saved(store, dealt()), 2))
        kept = store.set_aside("solitaire")
        assert (kept.name, json.loads(kept.read_text())["moves"]) == ("solitaire.aside-1.json", game.moves)
    with opened(tmp_path) as store:
        assert (store.matches, store.results(), store.take_notices()) == ({}, [], [])


def test_a_fault_in_working_out_a_result_costs_neither_the_move_nor_the_next_start(tmp_path, monkeypatch):
    game = advanced(dealt())
    with monkeypatch.context() as patch:
        patch.setattr("golfcards.storage.store.entry_of", lambda *_: 1 / 0)
        with opened(tmp_path) as store, pytest.raises(ZeroDivisionError):
            store.save(game)
        Store(tmp_path).instance.release()
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    with opened(tmp_path) as store:
        assert listed(store) == [(game.details.id, False)]


@pytest.mark.parametrize("given_up", [False, True])
@pytest.mark.parametrize(
    ("since", "assisted"), [("nothing", False), ("a hint", True), ("a move", True), ("an undone move", True)]
)
def test_ones_own_export_resumes_and_forgets_no_help(store, since, assisted, given_up):
    game = advanced(dealt(), 2)
    export = copy_of(game)
    if since == "a hint":
        game.details = replace(game.details, assisted=True)
    elif since != "nothing":
        advanced(game, 1)
    if since == "an undone move":
        game.undo()
    store.save(game)
    if given_up:
        store.close(game)
    adopted = store.adopt(export)
    assert (adopted.details.practice, adopted.details.assisted) == (False, assisted)
    store.save(advanced(adopted))
    assert listed(store) == [(game.details.id, False)]


@pytest.mark.parametrize("helped", [False, True])
def test_an_export_that_was_played_further_elsewhere_keeps_its_own_mark(store, helped):
    export = advanced(copy_of(saved(store, advanced(dealt(), 2))), 2)
    export.details = replace(export.details, assisted=helped)
    assert store.adopt(export).details.assisted == helped


def test_an_export_that_took_another_line_is_assisted(store):
    game = dealt()
    export = copy_of(game)
    export.play("play AC")
    store.save(advanced(game, 1))
    assert store.adopt(export).details.assisted


@pytest.mark.parametrize("closed", [False, True])
def test_an_export_of_a_match_that_has_since_ended_is_practice(store, closed):
    game = advanced(dealt(), 2)
    export = copy_of(game)
    store.save(advanced(game))
    if closed:
        store.close(game)
    adopted = store.adopt(export)
    assert adopted.details.practice and adopted.details.id != game.details.id


def test_an_export_of_practice_stays_practice_whatever_the_file_says(store):
    export = copy_of(saved(store, advanced(as_practice(dealt()), 1)))
    export.details = replace(export.details, practice=False)
    assert store.adopt(export).details.practice
    assert store.adopt(as_practice(dealt(3))).details.practice


@pytest.mark.parametrize(("moves", "daily", "practice"), [(1, None, True), (0, DAY, True), (0, None, False)])
def test_a_strangers_file_counts_only_as_a_fresh_deal_and_never_under_its_id(store, moves, daily, practice):
    store.save(advanced(dealt(9), 1))
    their_id = new_id()
    details = store.adopt(advanced(dealt(id=their_id, daily=daily), moves)).details
    assert (details.practice, details.daily) == (practice, None)
    assert details.id not in (None, their_id)


def test_a_days_second_round_is_practice_even_if_it_is_ones_own(store):
    given_up = saved(store, advanced(dealt(daily=DAY), 2))
    assert not store.adopt(copy_of(given_up)).details.practice
    store.save(advanced(dealt(daily=DAY)))
    assert store.adopt(copy_of(given_up)).details.practice


def test_only_a_strangers_round_of_a_day_still_to_be_played_gives_it_away(store):
    theirs, mine = dealt(daily=DAY), saved(store, dealt(daily=DAY))
    assert store.gives_away_daily(theirs, DAY)
    assert not store.gives_away_daily(theirs, NEXT_DAY)
    assert not store.gives_away_daily(copy_of(mine), DAY)
    store.save(advanced(mine))
    assert not store.gives_away_daily(theirs, DAY)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(("moves", "hint", "known"), [(0, False, False), (1, False, True), (0, True, True)])
def test_a_deal_is_known_after_a_move_or_a_hint(tmp_path, moves, hint, known, restart):
    with opened(tmp_path) as store:
        first = saved(store, advanced(dealt(assisted=hint), moves))
        assert saved(store, first).details.assisted == hint
        assert not saved(store, advanced(dealt(3), 1)).details.assisted
        if not restart:
            assert saved(store, dealt()).details.assisted == known
    with opened(tmp_path) as store:
        assert saved(store, dealt()).details.assisted == known


def test_a_match_does_not_give_itself_away_by_being_resumed(tmp_path):
    with opened(tmp_path) as store:
        store.save(advanced(dealt(), 1))
    once = (tmp_path / "history/seen.txt").read_bytes()
    with opened(tmp_path) as store:
        assert not saved(store, advanced(store.matches["solitaire"], 1)).details.assisted
    assert (tmp_path / "history/seen.txt").read_bytes() == once


def test_a_known_deal_counts_as_help_only_once_its_hole_is_reached(store):
    store.save(advanced(dealt(3), 1))
    game = saved(store, advanced(dealt(2, holes=2)))
    assert not game.details.assisted
    Session(game, lambda: store.save(game)).move_on()
    assert game.details.assisted


def test_a_later_hole_is_known_only_after_a_move_in_it(store):
    game = saved(store, advanced(dealt(2, holes=2)))
    Session(game, lambda: store.save(game)).move_on()
    assert not store.seen.in_another_match(dealt(3), 0)
    store.save(advanced(game, 1))
    assert store.seen.in_another_match(dealt(3), 0)


@pytest.mark.parametrize(
    "spoil", [lambda data: b"\xff\xfe junk" + data, lambda data: b"\xef\xbb\xbf" + data.strip()]
)
def test_junk_or_a_byte_order_mark_in_the_seen_deals_costs_no_deal(tmp_path, spoil):
    with opened(tmp_path) as store:
        store.save(advanced(dealt(), 1))
    path = tmp_path / "history/seen.txt"
    path.write_bytes(spoil(path.read_bytes()))
    with opened(tmp_path) as store:
        assert saved(store, dealt()).details.assisted


def test_every_seen_deal_is_remembered_whether_or_not_it_could_be_written(tmp_path):
    path = tmp_path / "new/history/seen.txt"
    seen = SeenDeals(path)
    for deal in (1, 2, 3):
        seen.add(dealt(deal), 0)
        if deal != 3:
            seen.write()
    assert [seen.in_another_match(dealt(deal), 0) for deal in (1, 2, 3, 4)] == [True, True, True, False]
    assert [SeenDeals(path).in_another_match(dealt(deal), 0) for deal in (1, 2, 3)] == [True, True, False]


def test_with_nothing_due_nothing_is_written(store):
    store.save(advanced(dealt()))
    store.change_settings(felt="blue")
    with refused(files, "write_atomically"), refused(journal, "append"):
        store.flush()
    assert store.trouble is None


def test_a_match_that_was_left_never_comes_back_as_the_next_ones_previous_copy(tmp_path):
    with opened(tmp_path) as store:
        store.save(advanced(saved(store, dealt()), 2))
        store.save(dealt(3))
    (tmp_path / "saves/solitaire.json").write_text("junk")
    with opened(tmp_path) as store:
        assert store.matches == {}
