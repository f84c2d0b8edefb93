"""Plays many TriPeaks holes at once in NumPy arrays, to make training examples for the network."""

import numpy as np

from golfcards.games.tripeaks.bots.features import STOCK
from golfcards.games.tripeaks.bots.position import GONE, RANKS, UNKNOWN
from tools.training.chain import AT_ONCE, TRACE, choose, final_outputs, shuffled_decks
from tools.training.learner import Batch, Rng
from tools.training.tripeaks.learner import PeaksLearner
from tools.training.tripeaks.tables import DEALT, Tables


def play(learner: PeaksLearner, tables: Tables, hidden: bool, rng: Rng, explore: float) -> Batch:
    """Plays a round of holes, and returns the examples to learn from."""
    decks = shuffled_decks(rng)
    outline, waste, stock = np.zeros(AT_ONCE, int), decks[:, DEALT], np.full(AT_ONCE, STOCK)
    turns, strokes = [], []
    while len(decks):
        face_down = tables.present[outline] & ~tables.free[outline] & hidden
        known = np.where(face_down, UNKNOWN, decks[:, :DEALT])
        out_of_sight = np.hstack([face_down, np.arange(STOCK, -1, -1) < stock[:, None]])
        unseen = (np.where(out_of_sight, decks, GONE)[:, None] == np.array(RANKS)[:, None]).sum(2)
        holes, outlines, wastes = tables.pauses(known, outline, waste, stock)
        inputs = tables.inputs(outlines, known[holes], wastes, stock[holes], unseen[holes])
        left = tables.left[outlines]
        over = (left == 0) | ((wastes == UNKNOWN) & (stock[holes] == 0))
        values = np.where(over[:, None], final_outputs(left, stock[holes]), learner.outputs(inputs))
        best, chosen = choose(holes, left, values, explore, rng)
        goes_on = ~over[chosen]
        strokes.append(left[chosen][~goes_on])
        turns.append((inputs[chosen[goes_on]], values[chosen], values[best], goes_on))
        decks, stock, outline, waste = (
            each[goes_on] for each in (decks, stock, outlines[chosen], wastes[chosen])
        )
        draws = waste == UNKNOWN
        waste = np.where(draws, decks[np.arange(len(decks)), -stock], waste)
        stock = np.where(draws, stock - 1, stock)
    examples, targets, ahead = [], [], np.zeros((0, 3))
    for inputs, value, best, goes_on in reversed(turns):
        examples.append(inputs)
        targets.append(ahead)
        best[goes_on] += TRACE * (ahead - value[goes_on])
        ahead = best
    return Batch(np.concatenate(examples), np.concatenate(targets), np.concatenate(strokes))
