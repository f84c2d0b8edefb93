import pytest

from golfcards.core.errors import IllegalMove
from golfcards.core.par import Loss, Review
from golfcards.games.chain.rules import Draw, Play
from golfcards.games.tripeaks.coach import review
from golfcards.games.tripeaks.solver import par, solve
from tests.games.tripeaks.positions import numbered, played, position


def test_the_par_line_loses_nothing():
    hole = numbered(1, rules="standard")
    moves = solve(hole).moves
    assert review(hole, moves) == Review((2,) * (len(moves) + 1), ())


@pytest.mark.parametrize("options", [{}, {"rules": "standard"}, {"peaks": "open", "bonus": "stock"}])
def test_the_losses_account_for_every_stroke_over_par(options):
    holes = played(numbered(1, **options), "easy")
    result = review(holes[0], holes[-1].history)
    assert result.best == tuple(map(par, holes))
    assert sum(loss.strokes for loss in result.losses) == holes[-1].scores()[0] - result.best[0] > 0
    for loss in result.losses:
        hole = holes[loss.index]
        for move in loss.better:
            hole = hole.play(move)
        assert hole.seat_to_move is None
        assert hole.scores()[0] == result.best[loss.index] == result.best[loss.index + 1] - loss.strokes


@pytest.mark.parametrize(("peaks", "unseen"), [("hidden", "the face-down cards"), ("open", "the stock")])
def test_a_missed_chain_could_be_seen_coming(peaks, unseen):
    (loss,) = review(position({1: "7C", 2: "6C", 3: "5C"}, "4D", "KD QD", peaks=peaks), [Draw()]).losses
    reason = f"Could be seen coming: playing 5♣ was better, even with {unseen} unseen."
    assert loss == Loss(0, 3, (Play("5C"), Play("6C"), Play("7C")), True, reason)


def test_what_the_hard_bot_loses_is_bad_luck():
    games = (played(numbered(deal, rules="standard"), "hard") for deal in range(3, 20))
    holes = next(each for each in games if each[-1].scores()[0] > par(each[0]))
    losses = review(holes[0], holes[-1].history).losses
    assert losses
    assert all(not loss.foreseeable and loss.reason.startswith("Bad luck") for loss in losses)


def test_a_move_against_the_rules_is_refused():
    hole = numbered(2)
    with pytest.raises(IllegalMove):
        review(hole, [Play(hole.peaks[0])])
