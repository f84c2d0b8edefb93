"""Guesses how a hole will end, from a position before a draw. tools/train_solitaire.py makes the weights.

The network first looks at each rank among its neighbours, and gives it a few traits. It then reads each
column as the traits of its cards, and adds up what it found in ranks and columns.
"""

from functools import cache, lru_cache
from operator import mul

from golfcards.core.network import ONE, Layer, load
from golfcards.games.solitaire.bots import features
from golfcards.games.solitaire.bots.features import INPUTS, OF_COLUMNS, OF_RANK, RANK_INPUTS, RANKS
from golfcards.games.solitaire.rules import ROWS

Columns = tuple[int, ...]  # each as a number: see features.BASE
Stock = tuple[int, ...]  # its ranks from 1 to 13, sorted


class Judge:
    def __init__(self, rules: str) -> None:
        self._wrap = wrap = rules == "wrap"
        shared, *later = load("golfcards.games.solitaire.bots", f"{rules}.bin")
        self._ranks = Layer(
            [
                [weight for rank in range(RANKS) for weight in shared[features.shared_row(row, rank, wrap)]]
                for row in range(INPUTS + 1)
            ]
        )
        self._traits, self._piles, self._last, self._outputs = map(Layer, later)
        self._units = len(shared[0])
        traits = self._traits.width
        self._by_depth = [self._piles.rows[depth * traits : (depth + 1) * traits] for depth in range(ROWS)]
        self._column = lru_cache(maxsize=128)(self._column_sums)
        self._stock = lru_cache(maxsize=256)(self._stock_sums)

    def _column_sums(self, column: int) -> tuple[list[int], int, int]:
        ranks, shapes = features.column_ranks(column), self._piles.rows[ROWS * self._traits.width :]
        return (
            ranks,
            ONE * sum(self._ranks.rows[index] for index in features.column_inputs(ranks, self._wrap)),
            ONE * sum(shapes[index] for index in features.shape_inputs(ranks, self._wrap)),
        )

    def _stock_sums(self, stock: Stock) -> int:
        sums = ONE * self._ranks.rows[RANK_INPUTS + len(stock)]
        for rank in set(stock):
            inputs = features.stock_inputs(stock.count(rank), len(stock))
            sums += self._ranks.weigh(inputs, (rank - 1) * OF_RANK + OF_COLUMNS)
        return sums

    def outlook(self, columns: Columns, stock: Stock) -> list[float]:
        """The strokes to expect, the chance of a clear, and that chance times the stock then left."""
        parts, step = list(map(self._column, columns)), self._units
        units = self._ranks.rectified(sum([part[1] for part in parts], self._stock(stock)))
        by_rank = [units[at : at + step] for at in range(0, len(units), step)]
        present = {rank for part in parts for rank in part[0]}
        traits = {rank: self._traits.linear(self._traits.sums(by_rank[rank])) for rank in present}
        piles = []
        for ranks, _, sums in parts:
            for rank, rows in zip(ranks, self._by_depth, strict=False):
                sums = sum(map(mul, traits[rank], rows), sums)
            piles.append(self._piles.rectified(sums))
        pooled = [*map(sum, zip(*by_rank, strict=True)), *map(sum, zip(*piles, strict=True))]
        last = self._last.rectified(self._last.sums(pooled) + ONE * self._last.rows[len(pooled) + len(stock)])
        return self._outputs.outputs(self._outputs.sums(last))


judge = cache(Judge)
