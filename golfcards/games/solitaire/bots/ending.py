"""Works out exactly what score to expect in a Solitaire ending, over every order of the stock.

It tries the same chains as the planner, and is several times quicker, since it needs no guesses and can
number the tableaux. A tableau's number has a digit for each column: the count of cards that it still holds.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import factorial
from typing import TypeVar

from golfcards.core.cards import KING, without
from golfcards.games.chain.planner import OutOfSteps
from golfcards.games.chain.rules import followers, score
from golfcards.games.solitaire.bots.judge import Stock
from golfcards.games.solitaire.rules import ROWS

_BASE = ROWS + 1
_Value = TypeVar("_Value")


class _ByTableau(dict[int, _Value]):
    """A table that works out each tableau's entry when it is first asked for."""

    def __init__(self, work_out: Callable[[int], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, tableau: int) -> _Value:
        value = self[tableau] = self._work_out(tableau)
        return value


class Ending:
    """The exact search of one position's ending. `columns` are ranks, with the exposed card last.

    It raises OutOfSteps once it has valued more than `steps` positions.
    """

    def __init__(self, columns: Sequence[Sequence[int]], rules: str, bonus: str, steps: float) -> None:
        self._columns, self._bonus, self._steps = columns, bonus, steps
        self._plays = _ByTableau(self._exposed_cards)
        self._chain_ends = [
            _ByTableau(partial(self._after_chains, followers(waste, rules))) for waste in range(KING + 1)
        ]
        self._totals = cache(self._totals_with)

    def expected_score(self, heights: Sequence[int], stock: Stock) -> float:
        """The score to expect if a card is drawn next, once the columns are down to these heights."""
        tableau = sum(height * _BASE**place for place, height in enumerate(heights))
        return self._totals(stock)[tableau] / factorial(len(stock))

    def _heights(self, tableau: int) -> list[int]:
        return [tableau // _BASE**place % _BASE for place in range(len(self._columns))]

    def _exposed_cards(self, tableau: int) -> list[tuple[int, int]]:
        """The rank of each exposed card, and the tableau without it."""
        return [
            (self._columns[place][height - 1], tableau - _BASE**place)
            for place, height in enumerate(self._heights(tableau))
            if height
        ]

    def _after_chains(self, fitting: Sequence[int], tableau: int) -> tuple[int, ...]:
        """The tableau itself, and each that is left by a chain whose first card has a `fitting` rank."""
        found = {tableau}
        for rank, after in self._plays[tableau]:
            if rank in fitting:
                found.update(self._chain_ends[rank][after])
        return tuple(found)

    def _totals_with(self, stock: Stock) -> _ByTableau[int]:
        """For each tableau, the scores of all the orders of this stock, added up.

        Totals are whole numbers, where means are not, so moves that are equally good come out equal.
        """
        if not stock:
            return _ByTableau(lambda tableau: score(sum(self._heights(tableau)), 0, self._bonus))
        draws = [
            (stock.count(rank), self._chain_ends[rank], self._totals(without(stock, rank)).__getitem__)
            for rank in set(stock)
        ]

        def add_up(tableau: int) -> int:
            self._steps -= 1
            if self._steps < 0:
                raise OutOfSteps
            total = 0
            for count, chain_ends, total_after in draws:
                total += count * min(map(total_after, chain_ends[tableau]))
            return total

        totals = _ByTableau(add_up)
        totals[0] = score(0, len(stock), self._bonus) * factorial(len(stock))
        return totals
