"""Computes the points of cards, columns and grids. A card that is not known (None) counts for nothing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from golfcards.core.cards import JOKER, KING, Card, rank
from golfcards.games.sixcard.rules.options import Options

Grid = Sequence[Card | None]  # by slot
FOUR_OF_A_KIND_PENALTY = OUT_PENALTY = 10
FOUR = 4  # cards of one rank that make a four of a kind
HIGHEST_POINTS = 10  # of one card: a 10, Jack or Queen


def rank_points(number: int, options: Options) -> int:
    return {JOKER: options.joker_points, KING: 0, 2: options.twos}.get(number, min(number, HIGHEST_POINTS))


def columns_of(grid: Grid, options: Options) -> list[Grid]:
    shape = options.shape
    return [[grid[slot] for slot in shape.column(number)] for number in range(shape.columns)]


def is_matched(column: Grid) -> bool:
    """Whether all the column's cards are known, and of one rank."""
    return None not in column and len({rank(card) for card in column if card}) == 1


def column_points(column: Grid, options: Options) -> int:
    points = sum(rank_points(rank(card), options) for card in column if card)
    if is_matched(column) and not (points < 0 and options.negative_pairs == "keep"):
        return 0
    return points


def grid_points(grid: Grid, options: Options) -> int:
    return sum(column_points(column, options) for column in columns_of(grid, options))


def has_four_of_a_kind(grid: Grid) -> bool:
    return any(times >= FOUR for times in Counter(rank(card) for card in grid if card).values())


def out_penalty(own: int, best_other: int, options: Options) -> int:
    """The penalty points for the player who went out, if another player's grid scores lower.

    `own` is the points of the player's grid, and `best_other` is the lowest among the other grids.
    """
    if best_other >= own:
        return 0
    return {"none": 0, "ten": OUT_PENALTY, "double": max(own, 0)}[options.out_penalty]


class Tally(NamedTuple):
    """One player's score for a hole, in three parts: the points of their grid, and two penalties.

    One penalty is for going out too soon, and the other for each opponent who has four of a kind.
    """

    grid: int
    out_too_soon: int
    fours: int  # for the others' fours of a kind

    @property
    def total(self) -> int:
        return self.grid + self.out_too_soon + self.fours


def tallies(grids: Sequence[Grid], options: Options, out: int | None = None) -> list[Tally]:
    points = [grid_points(grid, options) for grid in grids]
    fours = [options.four_of_a_kind and has_four_of_a_kind(grid) for grid in grids]
    return [
        Tally(
            own,
            out_penalty(own, min(points[:seat] + points[seat + 1 :]), options) if seat == out else 0,
            FOUR_OF_A_KIND_PENALTY * (fours[:seat] + fours[seat + 1 :]).count(True),
        )
        for seat, own in enumerate(points)
    ]


def hole_scores(grids: Sequence[Grid], options: Options, out: int | None = None) -> tuple[int, ...]:
    return tuple(tally.total for tally in tallies(grids, options, out))
