"""Works out exactly what score to expect in a Solitaire ending, over every order of the stock.

It first finds the tableaux that each draw may lead to. Then it works back from the empty stock, one card at a
time, and values a tableau for all the stocks of that size at once (see stock_lanes.py). A tableau is known by
its number, which has a digit for each column: the count of cards that it still holds.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from golfcards.core.cards import KING
from golfcards.games.chain.planner import OutOfSteps
from golfcards.games.chain.rules import followers, score
from golfcards.games.solitaire.bots.judge import Stock
from golfcards.games.solitaire.bots.stock_lanes import StockLanes, count_lanes
from golfcards.games.solitaire.rules import ROWS

_BASE = ROWS + 1
_LANES_PER_STEP = 150  # Valuing a tableau is one step, and one more for each so many lanes.

Heights = tuple[int, ...]
_Reach = dict[int, int]  # for each tableau that can be reached, the ranks that may be on its waste, as bits
_Totals = dict[int, int]  # for each tableau, the lanes of one size of stock


class _Tableau(NamedTuple):
    cards_left: int
    plays: list[tuple[int, int]]  # each exposed card's rank, and what playing it takes off the number


class _Tableaux(dict[int, _Tableau]):
    """Reads each tableau from its number, when it is first asked for."""

    def __init__(self, columns: Sequence[Sequence[int]]) -> None:
        self._columns = [[(rank, _BASE**place) for rank in each] for place, each in enumerate(columns)]

    def __missing__(self, number: int) -> _Tableau:
        plays, rest, cards_left = [], number, 0
        for column in self._columns:
            rest, height = divmod(rest, _BASE)
            if height:
                plays.append(column[height - 1])
                cards_left += height
        tableau = self[number] = _Tableau(cards_left, plays)
        return tableau


def _number(heights: Heights) -> int:
    return sum(height * _BASE**place for place, height in enumerate(heights))


def _bits(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in set(ranks))


class Ending:
    """The exact search of one position's ending. `columns` are ranks, with the exposed card last."""

    def __init__(self, columns: Sequence[Sequence[int]], stock: Stock, rules: str, bonus: str) -> None:
        self._tableaux, self._stock, self._bonus = _Tableaux(columns), stock, bonus
        # A lane cannot be negative, so it counts strokes from the lowest score.
        self._lowest, self._highest = score(0, len(stock), bonus), sum(map(len, columns))
        ranks = range(KING + 1)
        self._fits_on = [[waste for waste in ranks if rank in followers(waste, rules)] for rank in ranks]

    def expected_scores(self, pauses: Collection[Heights], steps: float) -> dict[Heights, float]:
        """The score to expect if a card is drawn next, once the columns are down to each of these heights.

        It soon raises OutOfSteps if that would take more than `steps`. A later position never takes more.
        """
        reach = self._reach_by_draw(pauses, steps / (1 + count_lanes(self._stock) / _LANES_PER_STEP))
        lanes = StockLanes(self._stock, self._highest - self._lowest)
        totals = {each: self._lane_score(self._tableaux[each].cards_left, 0) for each in reach[-1]}
        for size in range(1, len(self._stock) + 1):
            totals = self._before_a_draw(totals, reach.pop(), reach[-1], lanes, size)
        return {each: lanes.mean(totals[_number(each)]) + self._lowest for each in pauses}

    def _lane_score(self, cards_left: int, stock: int) -> int:
        return score(cards_left, stock, self._bonus) - self._lowest

    def _reach_by_draw(self, pauses: Collection[Heights], most: float) -> list[_Reach]:
        """What can be reached with 0, 1, 2… draws, if each may be any rank of the stock."""
        reach = [dict.fromkeys(map(_number, pauses), 0)]
        for draws_left in range(len(self._stock), 0, -1):
            reach.append(self._after_a_draw(reach[-1], most / draws_left))
            most -= len(reach[-1])
        return reach

    def _after_a_draw(self, before: _Reach, most: float) -> _Reach:
        drawn, fits_on = _bits(self._stock), list(map(_bits, self._fits_on))
        after = {tableau: wastes | drawn for tableau, wastes in before.items()}
        waiting = [(tableau, drawn) for tableau, wastes in before.items() if drawn & ~wastes]
        while waiting and len(after) <= most:
            tableau, wastes = waiting.pop()
            for rank, step in self._tableaux[tableau].plays:
                if wastes & fits_on[rank] and not (known := after.get(tableau - step, 0)) >> rank & 1:
                    after[tableau - step] = known | 1 << rank
                    waiting.append((tableau - step, 1 << rank))
        if len(after) > most:
            raise OutOfSteps
        return after

    def _before_a_draw(
        self, totals: _Totals, after: _Reach, before: _Reach, lanes: StockLanes, size: int
    ) -> _Totals:
        """The totals for stocks of this size, from those for one card fewer, which it uses up."""
        by_cards_left = defaultdict(list)
        for tableau in after:
            by_cards_left[self._tableaux[tableau].cards_left].append(tableau)
        lowest, add_up = lanes.sizes[size - 1].lowest, lanes.sizes[size - 1].add_up
        found: _Totals = {}
        one_card_on: dict[int, list[int]] = {}
        for cards_left in sorted(by_cards_left):
            best_by_tableau = {}
            for tableau in by_cards_left[cards_left]:
                # For each rank on the waste, the better of drawing and of playing a card that fits.
                best = best_by_tableau[tableau] = [totals.pop(tableau)] * (KING + 1)
                wastes = after[tableau]
                for rank, step in self._tableaux[tableau].plays:
                    for waste in self._fits_on[rank]:
                        if wastes >> waste & 1:
                            best[waste] = lowest(best[waste], one_card_on[tableau - step][rank])
                if tableau in before:
                    found[tableau] = add_up(best)
            one_card_on = best_by_tableau
        if 0 in found:  # The table is clear, and nothing more is drawn.
            found[0] = self._lane_score(0, size) * lanes.sizes[size].orders
        return found
