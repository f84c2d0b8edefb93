"""Forecasts what a Six-card column will be worth to a goal, after some more draws."""

from collections.abc import Callable
from functools import lru_cache

from golfcards.core.cards import RANKS as LETTERS
from golfcards.games.sixcard.bots.grids import DOWN, RANKS, Ranks, columns_of
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import Grid, column_points, is_matched
from golfcards.games.sixcard.tour.goals import CancelColumns, MinusCards, NoHighColumn, minus_cards

STEP = 30  # the points that one step towards a goal is worth


class Forecast:
    """Each column is taken alone, as if every draw were on offer to it. Lower is better."""

    def __init__(self, final_cost: Callable[[Grid], float], chances: tuple[float, ...]) -> None:
        self._final_cost, self._chances = final_cost, chances
        self._known: dict[tuple[Ranks, int], float] = {}

    def of_grid(self, grid: Ranks, draws: int) -> float:
        return sum(self._of_column(column, draws) for column in columns_of(grid))

    def _of_column(self, column: Ranks, draws: int) -> float:
        key = tuple(sorted(column)), draws
        if key not in self._known:
            self._known[key] = self._work_out(*key)
        return self._known[key]

    def _work_out(self, column: Ranks, draws: int) -> float:
        if draws:
            rests = [column[:row] + column[row + 1 :] for row in range(len(column))]
            costs = [
                min(self._of_column(each, draws - 1) for each in (column, *((*rest, card) for rest in rests)))
                for card in range(RANKS)
            ]
        elif column[-1] >= DOWN:
            costs = [self._of_column((*column[:-1], card), 0) for card in range(RANKS)]
        else:
            return self._final_cost([("X" + LETTERS)[card] + "S" for card in column])
        return sum(chance * cost for chance, cost in zip(self._chances, costs, strict=True))


@lru_cache(maxsize=32)
def forecast_for(goal: object, stars: int, options: Options, chances: tuple[float, ...]) -> Forecast:
    """A forecast of a column's points, less what it does for this many stars of the goal."""

    def final_cost(column: Grid) -> float:
        points = column_points(column, options)
        match goal:
            case CancelColumns():
                return points - STEP * is_matched(column)
            case MinusCards():
                return points - STEP * minus_cards(column, options)
            case NoHighColumn(most):
                return points - STEP * (points <= most[stars - 1])
        return points

    return Forecast(final_cost, chances)
