"""Works out the Six-card network's inputs for many holes at once, in NumPy.

They are the same inputs as in golfcards.games.sixcard.bots.features, with one more axis for the holes.
"""

import numpy as np

from golfcards.games.sixcard.bots import features
from golfcards.games.sixcard.bots.features import (
    DOWNS,
    FIXED,
    FOURS,
    GRID,
    HIDDEN,
    MORE_DOWN,
    MOST_DOWN,
    SOON,
)
from golfcards.games.sixcard.bots.grids import DOWN, RANKS
from golfcards.games.sixcard.bots.odds import USUAL, USUAL_SAVING
from golfcards.games.sixcard.rules.scoring import FOUR
from tools.training.learner import Array
from tools.training.sixcard.tables import Tables, at_least


def unpaired(tables: Tables, grids: Array) -> Array:
    """For each hole and rank: whether some column of the grid holds exactly one card of that rank."""
    shape = tables.options.shape
    in_column = (grids.reshape(-1, shape.rows, shape.columns, 1) == np.arange(RANKS)).sum(1)
    return (in_column == 1).any(1)


def grid_inputs(tables: Tables, grids: Array, chances: Array, mean: Array, upstream: Array) -> Array:
    """The network inputs that describe a player's grid, for each of several grids in each hole.

    `upstream` marks the ranks that the previous player holds unpaired, and so may soon discard.
    """
    inputs = np.zeros((*grids.shape[:2], GRID), np.float32)
    offsets, columns = np.arange(len(grids))[:, None] * RANKS, tables.columns
    outs = np.zeros((2, *grids.shape[:2], 3), np.float32)
    soon = (upstream / 10).astype(np.float32)
    for kinds in np.moveaxis(tables.kinds(grids), -1, 0):
        inputs += columns.inputs.take(kinds, 0)
        ranks, gains = columns.out_ranks.take(kinds, 0) + offsets[..., None], columns.out_gains.take(kinds, 0)
        outs[0] += gains * chances.take(ranks)
        outs[1] += gains * soon.take(ranks)
    inputs[..., FIXED:SOON], inputs[..., SOON:HIDDEN] = outs
    inputs[..., HIDDEN] = (grids >= RANKS).sum(-1) * (mean[:, None] - USUAL) / 2
    downs = (grids == DOWN).sum(-1)
    np.put_along_axis(inputs, DOWNS + downs.clip(max=MOST_DOWN)[..., None], 1, -1)
    inputs[..., MORE_DOWN] = (downs - MOST_DOWN).clip(0) / 2
    if tables.options.four_of_a_kind:
        threes, fours = at_least(FOUR - 1, grids), at_least(FOUR, grids) > 0
        highest = np.log2(threes + 1.0).astype(int) // 4
        inputs[..., FOURS] = fours
        inputs[..., FOURS + 1] = np.where((threes > 0) & ~fours, 10 * chances.take(highest + offsets), 0)
    return inputs


def gift_inputs(tables: Tables, grids: Array, chances: Array, mean: Array) -> Array:
    """The network inputs that say how useful a discard is to the next player, for each hole and rank.

    One more entry follows the ranks, for discarding a card that has not been seen yet.
    """
    savings = tables.savings(grids, mean)
    down, points = (grids == DOWN)[:, None], tables.points[None, :RANKS]
    parts = [
        points / 10,
        (mean[:, None] - points).clip(0) / 5,
        np.where(down, savings, 0).max(-1).clip(0) / 5,
        np.where(down, 0, savings).max(-1).clip(0) / 5,
        (savings.max(-1) - USUAL_SAVING).clip(0) / 5,
        unpaired(tables, grids),
        ((grids[..., None] == np.arange(RANKS)).sum(1) == FOUR - 1) & tables.options.four_of_a_kind,
    ]
    gifts = np.stack(np.broadcast_arrays(*parts), -1).astype(np.float32)
    return np.concatenate([gifts, chances[:, None] @ gifts], 1)


def context_inputs(tables: Tables, grids: Array, chances: Array, mean: Array, turns: int) -> Array:
    """For each hole, the network inputs that are the same whichever move the player makes this turn."""
    others = grid_inputs(tables, grids[:, 1:], chances, mean, np.zeros_like(chances))
    downs = (grids[:, 1:] == DOWN).sum(-1)
    parts = [
        others[:, 0],
        others.mean(1),
        10 * chances - 0.7,
        downs.min(1, keepdims=True) == np.array([1, 2, 3]),
        (downs == 1).sum(1, keepdims=True) / 2,
        mean[:, None] - USUAL,
        np.tile(features.rule_inputs(tables.options, turns), (len(grids), 1)),
    ]
    return np.concatenate(parts, 1, dtype=np.float32)
