"""A NumPy version of the TriPeaks bot's network, with the gradient that training needs.

The version that plays is in golfcards.games.tripeaks.bots.judge.
"""

from pathlib import Path
from typing import Self

import numpy as np

from golfcards.core.cards import KING
from golfcards.games.tripeaks.bots import features
from golfcards.games.tripeaks.bots.features import INPUTS, SHARED_ROWS
from golfcards.games.tripeaks.bots.position import RANKS
from tools.training.learner import Array, Learner, apply, rectify, slope
from tools.training.tripeaks.tables import DEALT

UNITS, LAST_UNITS = 24, 48  # for each rank, and in the layer that reads their sums
SHAPES = [(SHARED_ROWS, UNITS), (UNITS + DEALT + 1 + 1, LAST_UNITS), (LAST_UNITS + 1, 3)]
STRESS = np.array([1, 2, 0.2], np.float32)  # how much the error of each output counts
# Saved weights include these two scales. They are powers of two, so that nothing is lost in scaling.
POOLING = 1 / 4  # of the sum over the ranks
SIZES = np.array([4, 1, 4], np.float32)  # of a typical output


class PeaksLearner(Learner):
    """TriPeaks' network in training.

    Its inputs are those of the bots' features.py, and then one for each possible number of cards left in the
    peaks.
    """

    @classmethod
    def load(cls, path: Path) -> Self:
        learner = super().load(path)
        learner._rescale(-1)
        return learner

    def save(self, path: Path) -> None:
        self._rescale(1)
        super().save(path)
        self._rescale(-1)

    def prepare(self, wrap: bool) -> None:
        """Builds the table that says which row of weights connects each input to each rank's units.

        The ranks share their weights, so one row serves many such pairs.
        """
        self.shared = np.array(
            [[features.shared_row(row, rank, wrap) for rank in RANKS] for row in range(INPUTS + 1)]
        )
        self.order = np.argsort(self.shared.ravel(), kind="stable")
        self.used, self.starts = np.unique(self.shared.ravel()[self.order], return_index=True)

    def _rescale(self, power: int) -> None:
        """Rescales the weights: for saving to a file if `power` is 1, and back for training if it is -1."""
        self.layers[1][:UNITS] *= POOLING**power
        self.layers[2] *= SIZES**power

    def _forward(self, inputs: Array) -> tuple[Array, Array, Array, Array]:
        first = self.layers[0][self.shared].reshape(INPUTS + 1, -1)
        units = rectify(apply(first, inputs[:, :INPUTS])).reshape(-1, KING, UNITS)
        pooled = np.hstack([np.full(KING, POOLING, np.float32) @ units, inputs[:, INPUTS:]])
        last = rectify(apply(self.layers[1], pooled))
        return units, pooled, last, apply(self.layers[2], last) * SIZES

    def outputs(self, inputs: Array) -> Array:
        return self._forward(inputs)[-1]

    def slopes(self, inputs: Array, targets: Array) -> list[Array]:
        units, pooled, last, outputs = self._forward(inputs)
        error = (outputs - targets) * (STRESS * SIZES / len(inputs))
        at_last = error @ self.layers[2][:-1].T * np.sign(last)
        at_units = (at_last @ self.layers[1][:UNITS].T * POOLING)[:, None] * np.sign(units)
        spread = slope(inputs[:, :INPUTS], at_units.reshape(len(inputs), -1)).reshape(-1, UNITS)
        first = np.zeros_like(self.layers[0])
        first[self.used] = np.add.reduceat(spread[self.order], self.starts)
        return [first, slope(pooled, at_last), slope(last, error)]
