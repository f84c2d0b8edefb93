"""A NumPy version of the Solitaire bot's network, with the gradient that training needs.

The version that plays is in golfcards.games.solitaire.bots.judge.
"""

from typing import NamedTuple

import numpy as np

from golfcards.games.solitaire.bots import features
from golfcards.games.solitaire.bots.features import BASE, INPUTS, OF_COLUMNS, OF_RANK, RANKS, SHAPE
from golfcards.games.solitaire.rules import COLUMNS, ROWS, STOCK
from tools.training.learner import Array, Learner, apply, rectify, slope


def shapes(width: int) -> list[tuple[int, int]]:
    """The shapes of the network's matrices. Every layer's count of units is in proportion to the width."""
    rank_units, traits, column_units, last_units = 24 * width, 8 * width, 32 * width, 32 * width
    return [
        (features.SHARED_ROWS, rank_units),
        (rank_units + 1, traits),
        (ROWS * traits + SHAPE + 1, column_units),
        (rank_units + column_units + STOCK + 2, last_units),
        (last_units + 1, 3),
    ]


class _Pass(NamedTuple):
    """The values at each layer in one run of the network, kept for working out the gradient."""

    inputs: Array
    ranks: Array
    digits: Array
    stacked: Array
    piles: Array
    pooled: Array
    last: Array
    outputs: Array


class SolitaireLearner(Learner):
    """Solitaire's network in training.

    A position is a row of 20 numbers: the seven columns, and the stock's count of each rank.
    """

    def prepare(self, wrap: bool) -> None:
        """Builds the look-up tables that the network needs, such as the inputs for every possible column."""
        self.rank_units, self.traits, self.column_units = (layer.shape[1] for layer in self.layers[:3])
        self.inputs = np.zeros((BASE**ROWS, INPUTS), np.uint8)
        self.shapes = np.zeros((BASE**ROWS, SHAPE), np.uint8)
        self.digits = np.arange(BASE**ROWS)[:, None] // BASE ** np.arange(ROWS) % BASE
        self.heights = (self.digits > 0).sum(1)
        for column in range(BASE**ROWS):
            if -1 not in (ranks := features.column_ranks(column)):
                inputs, shape = self.inputs[column].data, self.shapes[column].data
                for index in features.column_inputs(ranks, wrap):
                    inputs[index] += 1
                for index in features.shape_inputs(ranks, wrap):
                    shape[index] += 1
        stocks = [[features.stock_inputs(count, size) for count in range(5)] for size in range(STOCK + 1)]
        self.stocks = np.array(stocks, np.float32).reshape(-1, OF_RANK - OF_COLUMNS)
        rows = [[features.shared_row(row, rank, wrap) for rank in range(RANKS)] for row in range(INPUTS + 1)]
        self.shared = np.array(rows)
        self.sharing = (self.shared.ravel() == np.arange(features.SHARED_ROWS)[:, None]).astype(np.float32)

    def forward(self, positions: Array) -> _Pass:
        """Runs the network on these positions."""
        count, columns, stock = len(positions), positions[:, :COLUMNS], positions[:, COLUMNS:]
        size = stock.sum(1)
        inputs = np.asarray(sum(self.inputs.take(column, 0) for column in columns.T), np.float32)
        by_rank = inputs[:, : features.RANK_INPUTS].reshape(count, RANKS, OF_RANK)
        by_rank[..., OF_COLUMNS:] = self.stocks.take(size[:, None] * 5 + stock, 0)
        inputs[np.arange(count), features.RANK_INPUTS + size] = 1
        first = self.layers[0].take(self.shared, 0).reshape(INPUTS + 1, -1)
        ranks = rectify(apply(first, inputs)).reshape(-1, self.rank_units)
        traits = np.zeros((count, BASE, self.traits), np.float32)  # digit 0 is no card
        traits[:, 1:] = apply(self.layers[1], ranks).reshape(count, RANKS, self.traits)
        digits = self.digits.take(columns, 0).reshape(count, -1)
        cards = traits.reshape(-1, self.traits).take(digits + BASE * np.arange(count)[:, None], 0)
        stacked = np.hstack([cards.reshape(count * COLUMNS, -1), self.shapes.take(columns.ravel(), 0)])
        piles = rectify(apply(self.layers[2], stacked))
        pooled = np.hstack(
            [
                np.ones(RANKS, np.float32) @ ranks.reshape(count, RANKS, -1),
                np.ones(COLUMNS, np.float32) @ piles.reshape(count, COLUMNS, -1),
                inputs[:, features.RANK_INPUTS :],
            ]
        )
        last = rectify(apply(self.layers[3], pooled))
        return _Pass(inputs, ranks, digits, stacked, piles, pooled, last, apply(self.layers[4], last))

    def outputs(self, positions: Array) -> Array:
        # In pieces that fit the processor's cache.
        return np.vstack(
            [self.forward(positions[at : at + 200]).outputs for at in range(0, len(positions), 200)]
        )

    def slopes(self, inputs: Array, targets: Array) -> list[Array]:
        seen, count = self.forward(inputs), len(inputs)
        error = (seen.outputs - targets) / count
        last = error @ self.layers[4][:-1].T * (seen.last > 0)
        pooled = last @ self.layers[3][: self.rank_units + self.column_units].T
        piles = pooled[:, self.rank_units :].repeat(COLUMNS, 0) * (seen.piles > 0)
        cards = (piles @ self.layers[2][: ROWS * self.traits].T).reshape(count, -1, self.traits)
        owners = (seen.digits[:, None] == np.arange(1, BASE)[:, None]).astype(np.float32)
        traits = (owners @ cards).reshape(-1, self.traits)
        ranks = (traits @ self.layers[1][:-1].T + pooled[:, : self.rank_units].repeat(RANKS, 0)) * (
            seen.ranks > 0
        )
        return [
            self.sharing @ slope(seen.inputs, ranks.reshape(count, -1)).reshape(-1, self.rank_units),
            slope(seen.ranks, traits),
            slope(seen.stacked, piles),
            slope(seen.pooled, last),
            slope(seen.last, error),
        ]
