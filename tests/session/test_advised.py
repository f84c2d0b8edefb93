"""A good find is never a move that a hint or the tutor gave."""

import json
from dataclasses import replace

import pytest

from golfcards import load
from golfcards.core.coaching import Assessment, Grade
from golfcards.session import analysis, tutor
from golfcards.session.hints import Hints
from golfcards.session.session import Session
from golfcards.session.setup import practice_hole
from golfcards.session.thinker import Thinker
from tests.session.coached import analysed, played


@pytest.fixture(autouse=True)
def every_move_is_a_find(monkeypatch):
    monkeypatch.setattr(analysis, "assess", lambda *_: Assessment(0, Grade.FIND))


def unpraised(game):
    return [moment.cursor for moment, each in analysed(game).assessed() if each.grade != Grade.FIND]


def reopened(game):
    return load(json.loads(json.dumps(game.record())))


def hint_at(game, cursor):
    """Asks for a hint at this cursor, and returns the record of each save that this caused."""
    end, saved = game.cursor, []
    game.seek(cursor)
    Hints(Session(game, lambda: saved.append(game.record())), Thinker(use_process=False), print).ask()
    game.seek(end)
    return saved


@pytest.mark.parametrize("name", ["solitaire", "tripeaks"])
def test_a_hint_covers_the_rest_of_its_chain_also_in_a_reopened_match(name):
    game = played(name)
    start = "".join(move[0] for move in game.moves).index("ppp")
    draw = game.moves.index("draw", start)
    assert unpraised(game) == []
    hint_at(game, start + 1)
    assert unpraised(game) == unpraised(reopened(game)) == list(range(start + 1, draw + 1))


def test_a_hint_covers_the_rest_of_its_turn_even_if_the_same_seat_has_the_next():
    game = played("bouquet", (None, "1", "1"))
    hole = game.positions[2].hole
    game.seek(2)
    game.positions[2] = replace(game.position, hole=replace(hole, hands=(hole.hands[0], (), ())))
    for _ in range(4):
        game.play(game.legal_moves()[0])
    hint_at(game, 2)
    assert {each.hole.seat_to_move for each in game.positions[2:]} == {0}
    assert unpraised(game) == [2, 3]


def test_a_hint_to_draw_leaves_the_drawn_card_to_the_player():
    game = played("sixcard", (None, None))
    hint_at(game, draw := game.moves.index("draw"))
    assert unpraised(game) == [draw]


def test_each_hint_is_saved_at_once():
    game = played("solitaire")
    assert [each["advised"] for at in (5, 2, 5) for each in hint_at(game, at)] == [[5], [2, 5]]


def test_a_hint_between_an_undo_and_a_redo_takes_the_praise_back():
    game = played("solitaire")
    known = analysed(game)
    hint_at(game, 0)
    assert known.assessed()[0][1].grade == Grade.SOUND


@pytest.mark.parametrize(("grade", "advised"), [(Grade.BLUNDER, (0,)), (Grade.SOUND, ())])
def test_the_tutor_advises_only_when_it_stops_a_move(monkeypatch, grade, advised):
    game, thinker = played("solitaire"), Thinker(use_process=False)
    game.seek(0)
    monkeypatch.setattr(tutor, "assess", lambda *_: Assessment(0, grade))
    tutor.Tutor(Session(game), thinker, lambda: None).play((game.spec.parse_move("draw"),))
    thinker.poll()
    assert game.details.advised == advised


@pytest.mark.parametrize("flag", ["assisted", "practice", None])
def test_an_older_record_has_finds_only_if_it_had_no_help(flag):
    record = played("solitaire").record() | {"format": 2} | ({flag: True} if flag else {})
    del record["advised"]
    game = reopened(load(record))
    assert unpraised(game) == (list(range(game.cursor)) if flag else [])
    hint_at(game, 0)
    assert game.details.advised == (None if flag else (0,))


def test_the_moves_that_practice_starts_with_are_no_finds():
    game = played("solitaire")
    assert unpraised(practice_hole(game, 0, game.parsed_moves(0, 4))) == [0, 1, 2, 3]
