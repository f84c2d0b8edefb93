"""Plays many holes of TriPeaks for points at once, to make training examples for that network.

Its three outputs are described by `Prospect`, in the bots' points_planner.py.
"""

import numpy as np

from golfcards.games.tripeaks.bots.points_planner import CARDS_IN_A_UNIT, POINTS_IN_A_UNIT
from golfcards.games.tripeaks.bots.position import UNKNOWN
from golfcards.games.tripeaks.points import CLEAR, DRAW, PEAK, TOPS, chain_points
from tools.training.chain import AT_ONCE, TRACE
from tools.training.learner import Array, Batch, Rng
from tools.training.tripeaks.learner import PeaksLearner
from tools.training.tripeaks.play import Round
from tools.training.tripeaks.tables import Tables


def _before(outputs: Array, played: Array, turning: Array) -> Array:
    """The part of a position's outputs that is still to come at a pause, `played` cards further on."""
    more = outputs[:, 1] * turning  # A draw ends the chain.
    points = outputs[:, 0] + played * more * CARDS_IN_A_UNIT / POINTS_IN_A_UNIT
    return np.stack([points, more, outputs[:, 2]], 1)


def _highest(holes: Array, values: Array) -> Array:
    """For each hole, the row of its pause with the highest value."""
    return np.lexsort((-values, holes))[np.unique(np.sort(holes), return_index=True)[1]]


def play(learner: PeaksLearner, tables: Tables, hidden: bool, rng: Rng, explore: float) -> Batch:
    """Plays a round of holes, and returns the examples to learn from. `explore` is in points."""
    bonuses = PEAK * (~tables.present[:, TOPS]).sum(1) + CLEAR * (tables.left == 0)
    now, turns, scores = Round(tables, hidden, rng), [], []
    chain, total = np.zeros(AT_ONCE, int), np.zeros(AT_ONCE, int)
    while len(now.decks):
        pauses = now.pauses()
        holes, left, over = pauses.holes, tables.left[pauses.outlines], pauses.over
        played, turning = tables.left[now.outline[holes]] - left, pauses.wastes != UNKNOWN
        earned = chain_points(played) + bonuses[pauses.outlines] - bonuses[now.outline[holes]]
        earned += DRAW * (~turning & ~over)
        outputs = learner.outputs(pauses.inputs) * ~over[:, None]
        at_once = np.stack(
            [earned / POINTS_IN_A_UNIT, played / CARDS_IN_A_UNIT, left * over / CARDS_IN_A_UNIT], 1
        )
        worth = at_once + _before(outputs, played, turning)
        points = worth[:, 0] * POINTS_IN_A_UNIT + chain[holes] * worth[:, 1] * CARDS_IN_A_UNIT
        best, chosen = _highest(holes, points), _highest(holes, points + rng.normal(0, explore, len(holes)))
        goes_on = ~over[chosen]
        kept = chosen[goes_on]
        turns.append((pauses.inputs[kept], outputs[kept], played[kept], turning[kept], worth[best], goes_on))
        total += earned[chosen] + chain * played[chosen]
        scores.append(total[~goes_on])
        chain, total = (chain[goes_on] + played[kept]) * turning[kept], total[goes_on]
        now.go_on(pauses, chosen)
    examples, targets, ahead = [], [], np.zeros((0, 3))
    for inputs, outputs, played, turning, best, goes_on in reversed(turns):
        examples.append(inputs)
        targets.append(ahead)
        best[goes_on] += TRACE * _before(ahead - outputs, played, turning)
        ahead = best
    return Batch(np.concatenate(examples), np.concatenate(targets), np.concatenate(scores))
