"""Plays many Solitaire holes at once in NumPy arrays, to make training examples for the network."""

import numpy as np

from golfcards.games.solitaire.bots.features import BASE
from golfcards.games.solitaire.rules import COLUMNS, ROWS, STOCK, TABLEAU
from tools.training.chain import TRACE, choose, final_outputs, fit_table, shuffled_decks
from tools.training.learner import Array, Batch, Rng
from tools.training.solitaire.learner import SolitaireLearner

EXPLORE = 0.15  # strokes of noise in each choice


class SelfPlay:
    """Plays many Solitaire holes at once with the network, to make training examples for it.

    A position is seven numbers that each encode a column, and then the stock's count of each rank.
    """

    def __init__(self, learner: SolitaireLearner, rules: str, rng: Rng) -> None:
        self.learner, self.rng, self.fits = learner, rng, fit_table(rules)

    def chains(self, columns: Array, waste: Array) -> tuple[Array, Array]:
        """Finds every tableau that each hole can reach by playing cards in a row without drawing.

        Playing no card counts too. Returns two arrays with a row for each tableau found: the index of its
        hole, and its columns.
        """
        holes = np.arange(len(columns))
        found = [(holes, columns)]
        while len(holes):
            row, column = np.nonzero(self.fits[waste[:, None], columns % BASE])
            holes, waste, columns = holes[row], columns[row, column] % BASE, columns[row]
            columns[np.arange(len(row)), column] //= BASE
            heights = self.learner.heights[columns]
            key = (holes * 6**COLUMNS + heights @ 6 ** np.arange(COLUMNS)) * BASE + waste
            first = np.unique(key, return_index=True)[1]
            holes, waste, columns = holes[first], waste[first], columns[first]
            found.append((holes, columns))
        return np.concatenate([each[0] for each in found]), np.concatenate([each[1] for each in found])

    def round(self) -> Batch:
        """Plays one batch of holes to the end, and returns the examples to learn from."""
        decks = shuffled_decks(self.rng)
        columns = decks[:, :TABLEAU].reshape(-1, COLUMNS, ROWS) @ BASE ** np.arange(ROWS)
        turns = []
        for size in range(STOCK, -1, -1):
            stock = (decks[:, decks.shape[1] - size :, None] == np.arange(1, BASE)).sum(1)
            holes, options = self.chains(columns, decks[:, -size - 1])
            inputs, left = np.hstack([options, stock[holes]]), self.learner.heights[options].sum(1)
            over = (left == 0) | (size == 0)
            values = np.where(over[:, None], final_outputs(left, size), self.learner.outputs(inputs))
            best, chosen = choose(holes, left, values, EXPLORE, self.rng)
            columns = options[chosen]
            turns.append((inputs[chosen], values[chosen], values[best], over[chosen]))
        _, final, ahead, _ = turns.pop()
        examples, targets = [], []
        for inputs, value, best, over in reversed(turns):
            target = np.where(over[:, None], value, ahead)
            examples.append(inputs[~over])
            targets.append(target[~over])
            ahead = best + TRACE * (target - value)
        return Batch(np.concatenate(examples), np.concatenate(targets), final[:, 0])
