"""The neural network that estimates how a Solitaire hole will end, from a position just before a draw.

The network first computes a few numbers, or traits, for each rank from the cards of that rank and of nearby
ones. It then evaluates each column from the traits of its cards, and adds up the results for all ranks and
columns. tools/training/solitaire trains the weights.
"""

from functools import cache, lru_cache, partial
from typing import NamedTuple

from golfcards.core.network import Layer, Sums, load
from golfcards.games.chain.judging import Outlook, rank_layer
from golfcards.games.solitaire.bots import features
from golfcards.games.solitaire.bots.features import INPUTS, OF_COLUMNS, OF_RANK, RANK_INPUTS, RANKS
from golfcards.games.solitaire.rules import ROWS

Columns = tuple[int, ...]  # each as a number: see features.BASE
Stock = tuple[int, ...]  # its ranks from 1 to 13, sorted


class _Column(NamedTuple):
    """The part of the neural network's sums that depends on one column alone, and so can be cached."""

    ranks: list[int]  # from the exposed card down
    rank_sums: Sums  # for the rank layer
    shape_sums: Sums  # for the column layer


class Judge:
    """A neural network that estimates how a hole will end from a position.

    `rules` is the option that says what may be played on a King. Each choice has its own trained weights.
    """

    def __init__(self, rules: str) -> None:
        self._wrap = rules == "wrap"
        shared, traits, columns, last, outputs = load("golfcards.games.solitaire.bots", f"{rules}.bin")
        self._ranks = rank_layer(shared, INPUTS, range(RANKS), partial(features.shared_row, wrap=self._wrap))
        # Sums stay under 50 until the ranks and columns are pooled.
        self._traits, self._columns = Layer(traits, has_small_sums=True), Layer(columns, has_small_sums=True)
        self._last, self._outputs = Layer(last), Layer(outputs)
        self._units_per_rank = len(shared[0])
        self._column = lru_cache(maxsize=128)(self._read_column)
        self._stock_sums = lru_cache(maxsize=256)(self._weigh_stock)

    def outlook(self, columns: Columns, stock: Stock) -> Outlook:
        read, step = list(map(self._column, columns)), self._units_per_rank
        units = self._ranks.rectified(sum([column.rank_sums for column in read], self._stock_sums(stock)))
        by_rank = [units[at : at + step] for at in range(0, len(units), step)]

        present = {rank for column in read for rank in column.ranks}
        traits = {rank: self._traits.linear(self._traits.weigh_units(by_rank[rank])) for rank in present}
        by_column = []
        for column in read:
            cards: list[int] = []
            for rank in column.ranks:
                cards += traits[rank]
            by_column.append(self._columns.rectified(self._columns.weigh_units(cards) + column.shape_sums))

        pooled = [*map(sum, zip(*by_rank, strict=True)), *map(sum, zip(*by_column, strict=True))]
        sums = self._last.weigh_units(pooled) + self._last.weigh_ones([len(pooled) + len(stock)])
        return Outlook(*self._outputs.outputs(self._outputs.weigh_units(self._last.rectified(sums))))

    def _read_column(self, column: int) -> _Column:
        ranks, first_shape = features.column_ranks(column), ROWS * self._traits.width
        return _Column(
            ranks,
            self._ranks.weigh_ones(features.column_inputs(ranks, self._wrap)),
            self._columns.weigh_ones(first_shape + each for each in features.shape_inputs(ranks, self._wrap)),
        )

    def _weigh_stock(self, stock: Stock) -> Sums:
        sums = self._ranks.weigh_ones([RANK_INPUTS + len(stock)])
        for rank in set(stock):
            inputs = features.stock_inputs(stock.count(rank), len(stock))
            sums += self._ranks.weigh_numbers(inputs, (rank - 1) * OF_RANK + OF_COLUMNS)
        return sums


judge = cache(Judge)
