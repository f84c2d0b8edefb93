"""Which decisions the coach is asked about, in what order, and which answers it keeps."""

from itertools import count
from types import SimpleNamespace

import pytest

from golfcards.core.coaching import Assessment, Grade
from golfcards.session import analysis as module
from golfcards.session.analysis import SLICE, Analysis, assess_some, is_coached, moments, view_at
from golfcards.session.thinker import Thinker
from tests.session.coached import analysed, played, seated


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """The questions put to a coach that takes no time, and whose price is the question's number."""
    questions = []

    def assess(*question):
        questions.append(question)
        return Assessment(len(questions), Grade.SOUND)

    monkeypatch.setattr(module, "assess", assess)
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: 0))
    return questions


@pytest.fixture
def slow(monkeypatch, asked):
    """Three answers fill a slice."""
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=count(50, SLICE * 0.4).__next__))


def test_a_match_among_bots_is_not_coached():
    assert is_coached(seated("sixcard", ("1", None))) and not is_coached(seated("sixcard", ("1", "2")))


def test_a_view_is_what_the_seat_to_move_knew_then():
    game = played("sixcard", (None, None), holes=2)
    views = [view_at(game, cursor) for cursor in range(game.cursor)]
    for cursor, view in enumerate(views):
        game.seek(cursor)
        assert view == game.view(game.seat_to_move)


def test_each_move_of_a_person_is_in_one_decision_and_a_take_goes_with_its_swap():
    game = played("sixcard", (None, "1", None), holes=4)
    found = moments(game)
    covered = [
        (each.cursor + at, each.hole, each.seat, str(move))
        for each in found
        for at, move in enumerate(each.decision)
    ]
    made = [
        (cursor, position.index, position.hole.seat_to_move, move)
        for cursor, (position, move) in enumerate(zip(game.positions, game.moves, strict=False))
    ]
    assert covered == [each for each in made if each[2] != 1]
    assert {(str(each.decision[0]) == "take", len(each.decision)) for each in found} == {
        (True, 2),
        (False, 1),
    }
    firsts = [next(each for each in found if each.hole == hole) for hole in range(4)]
    assert [each for each in found if each.is_first] == firsts


def test_half_a_decision_is_not_judged():
    game = played("sixcard", (None, None))
    whole, take = moments(game), game.moves.index("take")
    game.seek(take + 1)
    assert moments(game) == [each for each in whole if each.cursor < take]


def test_each_decision_is_asked_about_once_and_gets_its_own_answer(asked, slow):
    game = played("sixcard", (None, "1"), holes=2)
    assessed = analysed(game).assessed()
    assert asked == [(view_at(game, each.cursor), each.decision, each.is_first) for each in moments(game)]
    assert [(moment, each.loss) for moment, each in assessed] == list(zip(moments(game), count(1)))


def test_a_slice_ends_with_the_answer_that_overruns_it(slow):
    assert len(assess_some([()] * 8)) == 3


def test_the_hole_that_somebody_looks_at_comes_first():
    game = played("solitaire", holes=2)
    analysis, second = Analysis(game), [each for each in moments(game) if each.hole == 1]
    analysis.first_hole = 1
    for _ in range(0, len(second), 8):
        assert not analysis.is_complete(1)
        analysis.advance_here()
    assert [analysis.is_complete(hole) for hole in (0, 1, None)] == [False, True, False]
    assert [moment for moment, _ in analysis.assessed(1)] == second


def test_the_worker_gets_eight_decisions_at_a_time_and_only_while_it_is_idle():
    analysis, thinker = Analysis(played("solitaire")), Thinker(use_process=False)
    thinker.ask(list, len)
    for answers, revision in ((0, 0), (8, 1), (16, 2)):
        analysis.advance(thinker)
        thinker.poll()
        assert (len(analysis.assessed()), analysis.revision) == (answers, revision)


def test_a_complete_analysis_gives_the_worker_nothing():
    thinker = Thinker(use_process=False)
    analysed(played("solitaire")).advance(thinker)
    assert thinker.idle


def test_a_further_move_is_the_only_one_to_be_asked_about(asked):
    game = seated("solitaire")
    game.play("draw")
    analysis = analysed(game)
    game.play("draw")
    analysis.advance_here()
    assert len(asked) == 2 and analysis.is_complete()


def test_an_answer_about_a_move_that_was_replaced_meanwhile_is_dropped():
    game, thinker = seated("solitaire"), Thinker(use_process=False)
    analysis, other = Analysis(game), next(move for move in game.legal_moves() if move != "draw")
    game.play("draw")
    analysis.advance(thinker)
    game.undo()
    game.play(other)
    thinker.poll()
    assert analysis.assessed() == [] and not analysis.is_complete()


def test_a_move_that_is_made_again_meanwhile_still_gets_an_answer():
    game, thinker = seated("solitaire"), Thinker(use_process=False)
    analysis = Analysis(game)
    game.play("draw")
    analysis.advance(thinker)
    game.undo()
    game.play("draw")
    for _ in range(2):
        thinker.poll()
        analysis.advance(thinker)
    assert len(analysis.assessed()) == 1
