"""Fits the weights of Bouquet's coach to paired play-outs, and prints them for coach/forecast.py.

python -m tools.training.bouquet_prices FOLDER

The play-outs take about a quarter of an hour, and are kept in the folder. It needs NumPy.
"""

import argparse
from pathlib import Path

import numpy as np

from golfcards.games.bouquet.bots.position import Position
from golfcards.games.bouquet.coach.forecast import Forecaster, Measures
from golfcards.games.bouquet.rules.moves import parse_move
from tools.benchmarks.bouquet_prices.decisions import TUNING, Cache, Decision
from tools.benchmarks.bouquet_prices.play_outs import play_out

_DECISIONS, _PAIRS = (
    10,
    4,
)  # of each deal, and of each decision: many rough figures fit better than a few good
_MISFIT = 0.15  # the variance that the measures leave unexplained, beside the play-outs' own
_SHRINKAGE = 10  # keeps the weights of measures that rise together from growing against each other


def _difference(decision: Decision) -> list[float]:
    """Each measure at the end of the hinted turn, less the same at the end of the turn of the move made."""
    start, view = decision.position()
    forecaster, ends = Forecaster(view), []
    for turn in decision.hinted_turn, decision.own_turn:
        hole = start
        for move in turn:
            hole = hole.play(parse_move(move))
        ends.append(forecaster.forecast(Position.of(hole.view(view.seat, view.hole, view.totals))).measures)
    return [hinted - own for hinted, own in zip(*ends, strict=True)]


def fit(decisions: list[Decision]) -> Measures:
    """The weights by least squares, in which early decisions count for less, as their play-outs vary more."""
    inputs = np.array(list(map(_difference, decisions)))
    gaps = np.array([np.mean(each.gaps) for each in decisions])
    moves = np.array([len(each.before) for each in decisions])
    noise = np.array([np.var(each.gaps, ddof=1) / len(each.gaps) for each in decisions])
    shares = 1 / (_MISFIT + np.maximum(np.polyval(np.polyfit(moves, noise, 2), moves), _MISFIT))
    # A point of score is worth a point, so only the other weights are fitted.
    gaps, inputs = gaps - inputs[:, 0], inputs[:, 1:]
    weighed = inputs.T * shares / shares.mean()
    penalty = _SHRINKAGE * np.diag((inputs**2).mean(axis=0))
    return Measures(1.0, *np.linalg.solve(weighed @ inputs + penalty, weighed @ gaps).round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the weights of Bouquet's coach.")
    parser.add_argument("folder", type=Path, help="where the play-outs are kept")
    cache, decisions = Cache(parser.parse_args().folder), []
    for deal in TUNING:
        sampled = cache.decisions(deal, _DECISIONS)
        for decision in sampled:
            play_out(decision, _PAIRS)
        cache.save(deal, sampled)
        decisions += sampled
    print(fit(decisions))


if __name__ == "__main__":
    main()
