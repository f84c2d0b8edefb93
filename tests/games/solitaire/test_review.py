import pickle

import pytest

from golfcards.core.errors import IllegalMove
from golfcards.core.par import Loss, Review
from golfcards.games.bot import bot
from golfcards.games.solitaire import SPEC
from golfcards.games.solitaire.coach import review
from golfcards.games.solitaire.rules import Options
from golfcards.games.solitaire.solver import par, solve
from tests.games.solitaire.positions import line, position


def test_the_par_line_loses_nothing():
    hole = SPEC.numbered_hole(Options(), 1)
    moves = solve(hole).moves
    assert review(hole, moves) == Review((6,) * (len(moves) + 1), ())
    assert review(hole, []) == Review((6,), ())


@pytest.mark.parametrize(
    "options", [Options(), Options(rules="strict"), Options(rules="wrap", bonus="stock")]
)
def test_the_losses_account_for_every_stroke_over_par(options):
    holes = [SPEC.numbered_hole(options, 3)]
    while holes[-1].seat_to_move is not None:
        holes.append(holes[-1].play(bot("solitaire", "easy").decide(holes[-1].view())))
    result = review(holes[0], holes[-1].history)
    assert result.best == tuple(map(par, holes))
    assert sum(loss.strokes for loss in result.losses) == holes[-1].scores()[0] - result.best[0] > 0
    for loss in result.losses:
        hole = holes[loss.index]
        for move in loss.better:
            hole = hole.play(move)
        assert hole.seat_to_move is None
        assert hole.scores()[0] == result.best[loss.index] == result.best[loss.index + 1] - loss.strokes
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_missed_chain_could_be_seen_coming():
    (loss,) = review(position("7C 6C 5C", "4D", "KD QD"), line("draw")).losses
    reason = "Could be seen coming: playing 5♣ was better, even with the stock unseen."
    assert loss == Loss(0, 3, line("play 5C", "play 6C", "play 7C"), True, reason)


def test_a_loss_that_only_the_order_of_the_stock_shows_is_bad_luck():
    judged = 0
    for deal in range(1, 4):
        start = hole = SPEC.numbered_hole(Options(), deal)
        while hole.seat_to_move is not None:
            hole = hole.play(bot("solitaire", "hard").decide(hole.view()))
        for loss in review(start, hole.history).losses:
            assert not loss.foreseeable
            assert loss.reason.startswith("Bad luck")
            judged += 1
    assert judged


def test_a_move_against_the_rules_is_refused():
    with pytest.raises(IllegalMove):
        review(SPEC.numbered_hole(Options(), 2), line("play KD"))
