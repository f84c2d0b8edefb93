"""Guesses how a hole will end, from the table after a turn. tools/train_sixcard.py makes the weights."""

from collections.abc import Sequence
from functools import cache
from operator import mul

from golfcards.core.network import Layer, load
from golfcards.games.sixcard.bots.features import (
    DOWN,
    DOWNS,
    GIFT,
    GRID,
    SPREAD,
    STROKES,
    Odds,
    Ranks,
    unpaired,
)
from golfcards.games.sixcard.rules.moves import COLUMNS


@cache
def _layers() -> list[Layer]:
    return list(map(Layer, load("golfcards.games.sixcard.bots", "weights.bin")))


class Judge:
    """For one turn. It keeps the first layer's sums for the parts that the moves have in common."""

    def __init__(self, grids: Sequence[Ranks], odds: Odds, turns: int) -> None:
        self._odds, self._upstream = odds, unpaired(grids[-1])
        self._first, self._second, self._third = _layers()
        self._context = self._first.weigh(odds.context_inputs(grids, turns), GRID + GIFT)
        self._columns: dict[tuple[int, int], int] = {}
        gifts = [odds.gift_inputs(card, grids[1]) for card in range(DOWN)]
        unknown = [sum(map(mul, odds.chances, each)) for each in zip(*gifts, strict=True)]
        self._gifts = [self._first.weigh(gift, GRID) for gift in (*gifts, unknown)]

    def outlook(self, grid: Ranks, discard: int) -> tuple[float, float]:
        """By how much this grid will finish above the others' mean, and the mean error of that guess."""
        sums = self._context + self._gifts[discard] + self._first.weigh(self._odds.whole_inputs(grid), DOWNS)
        for column in zip(grid[:COLUMNS], grid[COLUMNS:], strict=True):
            if column not in self._columns:
                self._columns[column] = self._first.weigh(self._odds.column_inputs(*column, self._upstream))
            sums += self._columns[column]
        hidden = self._second.rectified(self._second.sums(self._first.rectified(sums)))
        margin, error = self._third.outputs(self._third.sums(hidden))
        return margin * STROKES, error * SPREAD
