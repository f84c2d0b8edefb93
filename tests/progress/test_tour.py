"""A player's Tour is rebuilt from the history, and leaves the rest of their record alone."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from golfcards.core.details import FIRST_PLAYER
from golfcards.games.matches import load
from golfcards.progress.entries import entry_of
from golfcards.progress.standing import standing_of
from golfcards.progress.tour import TourRecord, tour_record
from golfcards.session.tour import Event, events_of
from golfcards.storage.files import parse_json
from golfcards.storage.history import History
from golfcards.storage.result import Result, UnknownKind, record_of
from golfcards.storage.summaries import SummaryFile
from tests.progress.small_tour import GAME, small_tour  # noqa: F401

pytestmark = pytest.mark.usefixtures("small_tour")


@pytest.fixture
def folder(tmp_path):
    """Its first player has beaten a bot at Golf Solitaire."""
    return shutil.copytree(Path(__file__).parents[1] / "samples/format-2/history", tmp_path / "history")


def open_keys(record):
    return [each.key for each in events_of(GAME) if record.is_open(each)]


@pytest.mark.parametrize(
    ("record", "opened", "following"),
    [
        (TourRecord(GAME), 1, "1.1"),
        (TourRecord(GAME, tries={"1.1": 2}), 1, "1.1"),
        (TourRecord(GAME, tries={"1.1": 3}), 2, "1.2"),
        (TourRecord(GAME, best={"1.1": 1, "1.2": 1}, tries={"1.3": 9}), 3, "1.3"),
        (TourRecord(GAME, trophies=2), 7, "3.1"),
        (TourRecord(GAME, trophies=8, best={"1.1": 1}), 24, "1.2"),
    ],
)
def test_events_open_in_order(record, opened, following):
    assert open_keys(record) == [each.key for each in events_of(GAME)[:opened]]
    assert record.next_event.key == following


def test_nothing_is_next_when_all_is_won():
    record = TourRecord(GAME, 8, {each.key: 3 for each in events_of(GAME) if each.challenge})
    assert (record.next_event, record.total_stars) == (None, 48)


def test_a_format_2_folder_keeps_its_climb_and_events_change_none_of_its_figures(folder):
    results, summaries = History(folder).results(), SummaryFile(folder / "coach.jsonl").read()
    before, level = standing_of(results, summaries), results[0].strongest_bot
    assert before.tours[GAME].trophies == level > 0 and before.tours[GAME].next_event == Event(
        GAME, level + 1, 1
    )
    assert record_of(FIRST_PLAYER, results) == results[:2]
    tries = [replace(results[0], id=key, event=key, stars=2) for key in ("1.1", f"{level + 1}.3")]
    after = standing_of([*results, *tries], summaries)
    assert after._replace(tours=before.tours, last_game=before.last_game) == before
    assert (after.tours[GAME].trophies, after.tours[GAME].total_stars) == (level + 1, 2)


def test_beating_a_rival_in_a_challenge_gives_no_trophy(folder):
    win = History(folder).results()[0]
    assert tour_record(GAME, [replace(win, event="1.1", stars=1)]) == (GAME, 0, {"1.1": 1}, {"1.1": 1})


def test_the_same_win_in_free_play_today_gives_no_trophy(folder):
    history = History(folder)
    old = history.results()[0]
    row = entry_of(load(parse_json(next(history.records(old.id)))), old.ended).row
    assert tour_record(GAME, [old]).trophies and not tour_record(GAME, [Result.parse(row)]).trophies
    with pytest.raises(UnknownKind):
        Result.parse(row._replace(extra='{"event": "9.1"}'))
