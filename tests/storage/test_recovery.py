"""Which matches come back when files disagree or are damaged, and what the player is told of it."""

import json
import os
import sqlite3
import tracemalloc
from contextlib import closing
from dataclasses import replace

import pytest

import golfcards
from golfcards.storage import files, journal, matches
from golfcards.storage.database import Database
from golfcards.storage.history import History
from golfcards.storage.result import Entry, Result, Row, UnknownKind
from tests.storage.helpers import contents, opened
from tools.driver import seated

DATABASE, JOURNAL = "history.sqlite3", "history.jsonl"
ROW = Row(
    "a",
    "solitaire",
    '{"holes": 1}',
    '[{"name": "A", "level": null}]',
    "2026-03-01T12:00:00+00:00",
    None,
    0,
    0,
    "[[4]]",
    "[1]",
)
PROVISIONAL = '{"provisional": true}'


def entry(match_id, day=1, **columns):
    return Entry(
        ROW._replace(id=match_id, ended=f"2026-03-{day:02}T12:00:00+00:00", **columns), f"moves of {match_id}"
    )


def written(folder, *entries):
    history = History(folder)
    for each in entries:
        history.write(each.row.id, each)
    return history


def finished(history, **wanted):
    return [each.id for each in history.results_with(**wanted) if not each.abandoned]


def ids_in(entries):
    return "".join(each.row.id for each in entries)


def ids(history):
    return "".join(each.id for each in history.results())


def sql(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE)) as connection, connection:
        return connection.execute(statement).fetchall()


def repaired(folder):
    """The matches, which must be the same before a repair, after it, and in each copy alone."""
    history = History(folder)
    found = ids(history)
    history.repair()
    assert not (history.needs_repair or history.damaged or History(folder).needs_repair)
    assert ids(history) == ids_in(journal.read(folder / JOURNAL).entries) == found
    assert ids_in(Database(folder / DATABASE).entries()) == found
    return found, list(map(str, history.notices))


@pytest.fixture
def folder(tmp_path):
    written(tmp_path, entry("a", 1), entry("b", 2), entry("c", 3))
    return tmp_path


@pytest.mark.parametrize(
    "change",
    [
        {"id": 7},
        {"daily": 7},
        {"game": 7},
        {"ended": "noon"},
        {"options": "[]"},
        {"seats": "{}"},
        {"seats": "[]"},
        {"scores": "[[4, 5]]"},
        {"scores": "[[4.5]]"},
        {"scores": "[]", "pars": "[]"},
        {"scores": "[[4], [5, 6]]", "pars": "[1, 1]", "abandoned": 1},
        {"pars": "[]"},
        {"pars": '["1"]'},
    ],
)
def test_a_row_that_cannot_be_true_is_damage_and_not_a_later_version(change):
    with pytest.raises(ValueError) as caught:
        Result.parse(ROW._replace(**change))
    assert not isinstance(caught.value, UnknownKind)


def test_a_row_keeps_its_date_and_marks_and_may_be_abandoned_before_any_score():
    found = Result.parse(ROW._replace(daily="2026-03-01", assisted=1, abandoned=1, scores="[]", pars="[]"))
    assert (found.ended, found.daily, found.assisted, found.abandoned) == (
        ROW.ended,
        "2026-03-01",
        True,
        True,
    )
    assert found.totals == [0]


def test_ordinary_changes_need_no_repair_and_leave_both_copies_alike(tmp_path):
    folder = tmp_path
    written(folder, entry("a", 1, extra=PROVISIONAL), entry("b", 2, extra=PROVISIONAL), entry("c", 3))
    history = written(folder, changed := entry("a", 4, assisted=1, daily="2026-03-04", extra='{"x": 1}'))
    history.write("b", None)
    assert not History(folder).needs_repair
    expected = [("c", entry("c", 3)), ("a", changed)]
    assert list(Database(folder / DATABASE).entries().changes()) == expected
    assert [(each.row.id, each) for each in journal.read(folder / JOURNAL).entries] == expected
    assert sql(folder, "SELECT id FROM records ORDER BY id") == [("a",), ("c",)]
    assert (history.notices, sorted(contents(folder))) == ([], [JOURNAL, DATABASE])


def test_changes_that_reached_only_the_journal_are_caught_up_without_a_word(folder):
    journal.append(folder / JOURNAL, "b", None)
    journal.append(folder / JOURNAL, "d", entry("d", 4))
    journal.append(folder / JOURNAL, "a", entry("a", 5, scores="[[9]]"))
    assert repaired(folder) == ("cda", [])
    assert History(folder).results()[-1].totals == [9]
    assert sorted(contents(folder)) == [JOURNAL, DATABASE]


def test_a_missing_database_is_built_again_without_a_word(folder):
    (folder / DATABASE).unlink()
    assert repaired(folder) == ("abc", [])


@pytest.mark.parametrize(
    "junk", [b"{not json", b"[]", b'{"id": "x"}', b"\x81\xff", b"[" * 100_000], ids=range(5)
)
def test_a_bad_line_in_the_journal_costs_only_itself(folder, junk):
    first, *others = (folder / JOURNAL).read_bytes().strip().split(b"\n")
    (folder / JOURNAL).write_bytes(b"\n".join([first, junk, *others]))
    found = journal.read(folder / JOURNAL)
    assert (ids_in(found.entries), found.has_bad_lines) == ("abc", True)


def test_a_journal_with_a_spoiled_match_is_kept_and_mentioned_once(folder):
    spoiled = (folder / JOURNAL).read_bytes().replace(b'"id": "b"', b"?")
    (folder / JOURNAL).write_bytes(spoiled)
    history = History(folder)
    assert (ids(history), history.damaged) == ("abc", True)
    os.utime(folder / JOURNAL, (1, 1))
    history.repair()
    assert len(history.notices) == 1
    assert (folder / "history.damaged-1.jsonl").read_bytes() == spoiled
    assert repaired(folder) == ("abc", [])


def test_with_both_copies_damaged_each_gives_what_it_has_in_the_order_of_play(folder):
    sql(folder, "UPDATE matches SET scores = 'x' WHERE id = 'a'")
    (folder / JOURNAL).write_bytes((folder / JOURNAL).read_bytes().replace(b'"id": "b"', b"?"))
    found, (notice,) = repaired(folder)
    assert found == "abc"
    assert "recovered: 3" in notice and "history.damaged-1.sqlite3" in notice
    assert (folder / "history.damaged-1.sqlite3").exists()


def test_a_damaged_database_does_not_bring_back_a_match_that_was_undone(folder):
    sql(folder, "UPDATE matches SET scores = 'x' WHERE id = 'a'")
    journal.append(folder / JOURNAL, "c", None)
    assert repaired(folder)[0] == "ab"


def test_damage_that_only_reading_finds_is_mentioned_once_and_still_repaired(folder):
    sql(folder, "UPDATE matches SET game = 'solitbire' WHERE id = 'a'")
    history = History(folder)
    assert (ids(history), history.damaged) == ("abc", True)
    journal.append(folder / JOURNAL, "d", entry("d", 4))
    history.repair()
    assert len(history.notices) == 1
    assert repaired(folder) == ("abcd", [])


def test_damage_that_only_writing_finds_costs_no_result(folder):
    sql(folder, "DROP TABLE records")
    assert len(written(folder, entry("d", 4)).notices) == 1
    assert repaired(folder) == ("abcd", [])


def test_a_rebuild_that_was_cut_off_does_not_hinder_the_next(folder):
    for name in (DATABASE, "history.tmp.sqlite3", "history.tmp.sqlite3-journal"):
        (folder / name).write_bytes(b"junk")
    assert repaired(folder)[0] == "abc"
    assert sorted(contents(folder)) == ["history.damaged-1.sqlite3", JOURNAL, DATABASE]


@pytest.mark.parametrize("copies", [(DATABASE, JOURNAL), (DATABASE,), (JOURNAL,)])
def test_what_an_older_version_played_beside_ours_is_taken_in_once(tmp_path, copies):
    ours, older = tmp_path / "ours", tmp_path / "older"
    written(ours, entry("a", 1), entry("c", 3, abandoned=1), entry("e", 5))
    written(older, entry("b", 2), entry("c", 4), entry("a", 6, abandoned=1), entry("e", 7, scores="[[0]]"))
    for name in copies:
        (older / name).rename(files.tagged(ours / name, "format-1"))
    assert repaired(ours) == ("abce", [])
    assert {(each.abandoned, *each.totals) for each in History(ours).results()} == {(False, 4)}
    kept = {name.replace(".", ".taken-in-1.") for name in copies}
    assert set(contents(ours)) == {DATABASE, JOURNAL, *kept}


@pytest.mark.parametrize("lost", [None, DATABASE, JOURNAL])
def test_either_copy_answers_for_one_match_or_one_day(folder, lost):
    written(folder, entry("d", 4, daily="2026-03-04", abandoned=1), entry("e", 4, daily="2026-03-04"))
    if lost:
        (folder / lost).unlink()
    history = History(folder)
    assert list(history.records("b")) == ["moves of b"] * (1 if lost == JOURNAL else 2)
    assert list(history.records("z")) == []
    assert [finished(history, id=match_id) for match_id in "bdz"] == [["b"], [], []]
    assert [finished(history, daily=f"2026-03-0{day}") for day in (4, 5)] == [["e"], []]


def test_a_journal_that_cannot_be_read_for_now_is_no_damage(folder, monkeypatch):
    def busy(*_arguments):
        raise PermissionError(13, "Permission denied")

    os.utime(folder / JOURNAL, (1, 1))
    monkeypatch.setattr(journal, "read", busy)
    history = History(folder)
    assert (ids(history), history.needs_repair, history.notices) == ("abc", False, [])


def game_after(draws, **details):
    game = seated(golfcards.new_game("solitaire", deal=2, holes=1))
    game.details = replace(game.details, **details)
    for _ in range(draws):
        game.play("draw")
    return game


def spoiled_at(move):
    record = game_after(9).record()
    record["moves"][move] = "fly"
    return json.dumps(record)


def read_save(folder, current, previous):
    (folder / "saves").mkdir(exist_ok=True)
    for name, text in (("solitaire.json", current), ("solitaire.previous.json", previous)):
        if text is not None:
            (folder / "saves" / name).write_text(text)
    document = matches.save_document(folder, "solitaire")
    return document, document.read()


@pytest.mark.parametrize(
    ("current", "previous", "moves", "outcome"),
    [
        (spoiled_at(6), json.dumps(game_after(3).record()), 6, "part that is sound"),
        (spoiled_at(2), json.dumps(game_after(3).record()), 3, "previous good copy"),
        (json.dumps(game_after(4, daily="2026-03-01").record()), None, None, "Nothing could be recovered"),
        ("junk", "more junk", None, "Nothing could be recovered"),
        ("junk", '{"format": 99}', None, "Nothing could be recovered"),
    ],
    ids=["late damage", "early damage", "another slot", "both", "newer copy"],
)
def test_the_notice_says_truly_what_was_used_and_every_damaged_save_is_kept(
    tmp_path, current, previous, moves, outcome
):
    document, game = read_save(tmp_path, current, previous)
    (notice,) = map(str, document.notices)
    assert (game and game.cursor) == moves
    assert outcome in notice and "Golf Solitaire" in notice and "solitaire.damaged-1.json" in notice
    document.remove()
    expected = {"solitaire.damaged-1.json": current}
    if previous and moves is None:
        expected["solitaire.previous.damaged-1.json"] = previous
    assert {name: data.decode() for name, data in contents(tmp_path / "saves").items()} == expected


@pytest.mark.parametrize(
    ("seat", "level"),
    [
        ({"name": 7, "level": "hard"}, "hard"),
        ({"name": 7, "level": None}, None),
        ({"name": "B", "level": 7}, "5"),
        ({}, "5"),
        (7, "5"),
    ],
)
def test_a_damaged_seat_keeps_its_level_and_costs_nothing_else(tmp_path, seat, level):
    game = seated(golfcards.new_game("sixcard", deal=2, holes=1))
    game.details = replace(game.details, assisted=True)
    record = game.record()
    record["seats"][1] = seat
    document = matches.save_document(tmp_path, "sixcard")
    document.write(record)
    details = document.read().details
    assert details.seats[1].level == level
    assert details == replace(game.details, seats=(game.details.seats[0], details.seats[1]))


@pytest.mark.parametrize(
    "key", ["started", "deals", "bot_seed", "settled", "redo", "id", "assisted", "advised"]
)
def test_a_damaged_label_costs_no_move(tmp_path, key):
    _, game = read_save(tmp_path, json.dumps(game_after(4).record() | {key: {"x": 1}}), None)
    assert game.cursor == 4 and game.details.id


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    files.write_atomically(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError):
        files.write_atomically(tmp_path / "file", b"new")
    assert contents(tmp_path) == {"file": b"old"}


def test_an_export_opens_as_the_same_match(tmp_path):
    game = game_after(3, assisted=True)
    for name in (matches.export_name(game), "renamed.txt"):
        matches.export_match(game, tmp_path / name)
        assert matches.open_match(tmp_path / name).record() == game.record()


@pytest.mark.parametrize(
    ("typed", "name"),
    [("round 25.12", "round 25.12.golfcards"), ("a.GOLFCARDS", "a.GOLFCARDS"), ("X.", "X.golfcards")],
)
def test_an_export_has_the_suffix_once(tmp_path, typed, name):
    assert matches.with_suffix(tmp_path / typed) == tmp_path / name


def test_one_board_opens_as_a_practice_hole_and_two_are_refused():
    game = game_after(0)
    hole = game.position.hole
    board = "\n".join(
        [f"Talon: {' '.join(hole.stock)}", f"Foundations: {hole.waste}", *map(" ".join, hole.columns)]
    )
    found = matches.read_match(board)
    assert (found.decks, found.options, found.details.practice) == (game.decks, game.options, True)
    assert [seat.is_person for seat in found.details.seats] == [True]
    with pytest.raises(ValueError, match="2 boards"):
        matches.read_match(f"{board}\n{board}")


def test_matches_that_are_taken_in_go_by_their_time_and_not_by_their_id(tmp_path):
    written(tmp_path, entry("z", 1), entry("a", 3))
    journal.append(tmp_path / "history.format-1.jsonl", "m", entry("m", 2))
    assert repaired(tmp_path)[0] == "zma"


def test_a_clock_that_was_put_back_does_not_reorder_the_history(tmp_path):
    written(tmp_path, entry("z", 5), entry("a", 1))
    (tmp_path / JOURNAL).unlink()
    assert repaired(tmp_path)[0] == "za"


def test_one_more_match_does_not_write_the_whole_history_again(folder, monkeypatch):
    monkeypatch.delattr(Database, "refill")
    monkeypatch.delattr(journal, "rewrite")
    written(folder, entry("d", 4), entry("e", 5, extra=PROVISIONAL)).write("e", None)
    assert repaired(folder) == ("abcd", [])


def test_the_journal_gives_the_moves_that_a_damaged_database_cannot(folder):
    sql(folder, "DROP TABLE records")
    assert list(History(folder).records("b")) == ["moves of b"]


def test_questions_about_a_locked_history_are_answered_as_far_as_they_can_be(folder, monkeypatch):
    monkeypatch.setattr("golfcards.storage.database._PATIENCE", 0)
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        history = History(folder)
        assert (finished(history, id="b"), list(history.records("b"))) == (["b"], ["moves of b"])
        (folder / JOURNAL).unlink()
        assert (finished(history, id="b"), list(history.records("b")), history.notices) == ([], [], [])


@pytest.mark.parametrize(
    ("record", "moves", "fault"), [(spoiled_at(6), 6, "Move 7"), ("junk", None, "JSON")], ids=["move", "all"]
)
def test_a_past_match_is_replayed_as_far_as_it_is_sound(tmp_path, record, moves, fault):
    written(tmp_path / "history", Entry(ROW, record))
    with opened(tmp_path) as store:
        game, found = store.results.past_match(ROW.id)
    assert (game and game.cursor) == moves and fault in str(found)


def test_a_damaged_seat_does_not_cost_the_others_their_names(tmp_path):
    record = seated(golfcards.new_game("sixcard", deal=2, holes=1)).record()
    record["seats"] = [{"name": "Ann", "level": "hard"}, 7]
    document = matches.save_document(tmp_path, "sixcard")
    document.write(record)
    assert document.read().record()["seats"][0] == record["seats"][0]


def test_a_newer_save_beside_our_own_is_mentioned_at_every_start(tmp_path):
    document, _ = read_save(tmp_path, '{"format": 99}', None)
    document.write(game_after(2).record())
    again, game = read_save(tmp_path, None, None)
    assert (game.cursor, again.notices) == (2, document.notices)
    assert "newer version" in str(again.notices[0])


@pytest.mark.parametrize("name", ["SQLITE_FULL", "SQLITE_IOERR_READ", "SQLITE_CANTOPEN"])
def test_trouble_with_the_disk_is_not_taken_for_a_damaged_database(folder, monkeypatch, name):
    def failing(path, *_arguments, connect=sqlite3.connect, **keywords):
        if not path:  # one in memory
            return connect(path, **keywords)
        error = sqlite3.OperationalError("trouble")
        error.sqlite_errorname = name
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", failing)
        history = written(folder, entry("d", 4))
        assert (ids(history), history.notices) == ("abcd", [])
    assert repaired(folder) == ("abcd", [])


def test_the_sound_part_of_another_games_save_is_not_resumed(tmp_path):
    document = matches.save_document(tmp_path, "sixcard")
    document.write(json.loads(spoiled_at(6)))
    assert document.read() is None


def test_a_rebuild_holds_few_matches_in_memory_at_once(folder):
    record = json.dumps({"padding": "x" * 5000})
    many = (Entry(ROW._replace(id=str(number)), record) for number in range(2000))
    journal.rewrite(folder / JOURNAL, many, None)
    (folder / DATABASE).write_bytes(b"not a database")
    tracemalloc.start()
    History(folder).repair()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(History(folder).results()) == 2000
    assert peak < 2000 * len(record) / 10
