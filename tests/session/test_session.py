import operator
import os
import time
from functools import partial

import pytest

import golfcards
from golfcards.games.chain.rules import Draw
from golfcards.games.sixcard.rules.moves import Discard, Take
from golfcards.games.solitaire import rules as solitaire
from golfcards.games.solitaire.solver import par
from golfcards.session.session import Session
from golfcards.session.setup import Setup
from golfcards.session.thinker import Thinker
from tools.driver import seated


def session_of(name, *moves, **options):
    session = Session(seated(golfcards.new_game(name, deal=2, **options)))
    session.play(*map(session.game.spec.parse_move, moves))
    return session


def test_undo_goes_back_to_the_persons_last_decision_and_redo_comes_forward():
    line = ["open 1", "open 1", "take", "swap 2", "draw", "discard"]
    session = session_of("sixcard", *line)
    assert not session.game.details.assisted
    session.undo()
    assert (session.game.moves, session.game.details.assisted) == (line[:2], True)
    session.redo()
    assert session.game.moves == line


def test_two_moves_are_made_together_or_not_at_all():
    session = session_of("sixcard", "open 1", "open 1", "draw", after_take="swap")
    session.undo()
    before = session.game.record()
    with pytest.raises(golfcards.IllegalMove):
        session.play(Take(), Discard())
    assert session.game.record() == before


def test_a_finished_hole_stays_until_the_player_moves_on_and_is_then_final():
    session = session_of("solitaire")
    while session.seat_to_move is not None:
        session.play(session.view(0).moves()[0])
    assert (session.index, session.can_undo) == (0, True)
    assert Session(golfcards.load(session.game.record())).seat_to_move is None
    with pytest.raises(ValueError, match="over"):
        session.play(Draw())
    session.move_on()
    assert (session.index, session.seat_to_move, session.can_undo) == (1, 0, False)


def test_a_record_from_the_api_opens_at_its_last_move():
    game = golfcards.new_game("solitaire", deal=2)
    while game.position.index < 2:
        game.play(game.legal_moves()[0])
    game.play("draw")
    assert Session(golfcards.load(game.record())).index == 2


@pytest.mark.parametrize("rules", ["standard", "strict"])
def test_a_clearable_round_skips_the_other_deals(rules):
    options = solitaire.Options(rules=rules)
    game = Setup("solitaire", options, clearable=True).start(10)
    every = range(10, game.deals[-1] + 1)
    assert list(game.deals) == [
        deal
        for deal in every
        if par(golfcards.new_game("solitaire", deal=deal, rules=rules).position.hole) == 0
    ]
    assert len(game.deals) < len(every)


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def answers_of(thinker, job):
    answers = []
    thinker.ask(job, answers.append)
    while thinker.busy:
        thinker.poll()
        time.sleep(0.01)
    return answers


def test_a_thought_runs_in_another_process_and_a_new_one_cancels_it(thinker):
    late = []
    thinker.ask(partial(time.sleep, 600), late.append)
    assert answers_of(thinker, os.getpid) not in ([], [os.getpid()])
    assert late == []


def test_a_thought_survives_the_death_of_its_process(thinker):
    (worker,) = answers_of(thinker, os.getpid)
    os.kill(worker, 9)
    assert answers_of(thinker, partial(operator.add, 1, 2)) == [3]


def test_a_failed_thought_is_reported(thinker):
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        answers_of(thinker, partial(operator.truediv, 1, 0))
