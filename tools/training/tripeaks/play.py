"""Plays many TriPeaks holes at once in NumPy arrays, to make training examples for the network."""

from typing import NamedTuple

import numpy as np

from golfcards.games.tripeaks.bots.features import STOCK
from golfcards.games.tripeaks.bots.position import GONE, RANKS, UNKNOWN
from tools.training.chain import AT_ONCE, TRACE, choose, final_outputs, shuffled_decks
from tools.training.learner import Array, Batch, Rng
from tools.training.tripeaks.learner import PeaksLearner
from tools.training.tripeaks.tables import DEALT, Tables


class Pauses(NamedTuple):
    """Every position at which the player can stop playing cards, in all the holes. Each has a row."""

    holes: Array
    outlines: Array
    wastes: Array  # UNKNOWN if a draw comes next
    inputs: Array  # the network's
    over: Array


class Round:
    """The holes of one round of self-play that are still in play."""

    def __init__(self, tables: Tables, hidden: bool, rng: Rng) -> None:
        self._tables, self._hidden, self.decks = tables, hidden, shuffled_decks(rng)
        self.outline, self.waste = np.zeros(AT_ONCE, int), self.decks[:, DEALT]
        self.stock = np.full(AT_ONCE, STOCK)

    def pauses(self) -> Pauses:
        tables, decks, outline, stock = self._tables, self.decks, self.outline, self.stock
        face_down = tables.present[outline] & ~tables.free[outline] & self._hidden
        known = np.where(face_down, UNKNOWN, decks[:, :DEALT])
        out_of_sight = np.hstack([face_down, np.arange(STOCK, -1, -1) < stock[:, None]])
        unseen = (np.where(out_of_sight, decks, GONE)[:, None] == np.array(RANKS)[:, None]).sum(2)
        holes, outlines, wastes = tables.pauses(known, outline, self.waste, stock)
        inputs = tables.inputs(outlines, known[holes], wastes, stock[holes], unseen[holes])
        over = (tables.left[outlines] == 0) | ((wastes == UNKNOWN) & (stock[holes] == 0))
        return Pauses(holes, outlines, wastes, inputs, over)

    def go_on(self, pauses: Pauses, chosen: Array) -> None:
        """Plays each hole to its chosen pause, and makes any draw there. Holes that end are dropped."""
        goes_on = ~pauses.over[chosen]
        self.decks, stock, self.outline, waste = (
            each[goes_on] for each in (self.decks, self.stock, pauses.outlines[chosen], pauses.wastes[chosen])
        )
        draws = waste == UNKNOWN
        self.waste = np.where(draws, self.decks[np.arange(len(stock)), -stock], waste)
        self.stock = np.where(draws, stock - 1, stock)


def play(learner: PeaksLearner, tables: Tables, hidden: bool, rng: Rng, explore: float) -> Batch:
    """Plays a round of holes, and returns the examples to learn from."""
    now, turns, strokes = Round(tables, hidden, rng), [], []
    while len(now.decks):
        holes, outlines, _, inputs, over = pauses = now.pauses()
        left = tables.left[outlines]
        values = np.where(over[:, None], final_outputs(left, now.stock[holes]), learner.outputs(inputs))
        best, chosen = choose(holes, left, values, explore, rng)
        goes_on = ~over[chosen]
        strokes.append(left[chosen][~goes_on])
        turns.append((inputs[chosen[goes_on]], values[chosen], values[best], goes_on))
        now.go_on(pauses, chosen)
    examples, targets, ahead = [], [], np.zeros((0, 3))
    for inputs, value, best, goes_on in reversed(turns):
        examples.append(inputs)
        targets.append(ahead)
        best[goes_on] += TRACE * (ahead - value[goes_on])
        ahead = best
    return Batch(np.concatenate(examples), np.concatenate(targets), np.concatenate(strokes))
