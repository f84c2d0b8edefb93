"""What cards, columns and grids score. A face-down card (None) counts for nothing."""

from collections import Counter
from collections.abc import Sequence

from golfcards.core.cards import JOKER, KING, Card, rank
from golfcards.games.sixcard.rules.moves import COLUMNS, PARTNER
from golfcards.games.sixcard.rules.options import Options

Grid = Sequence[Card | None]  # by slot
FOUR_OF_A_KIND_PENALTY = 10
FOUR = 4  # cards of one rank that make a four of a kind
LOWEST_POINTS, HIGHEST_POINTS = -2, 10  # of one card: a joker, and a 10, Jack or Queen


def rank_points(number: int, options: Options) -> int:
    return {JOKER: LOWEST_POINTS, KING: 0, 2: options.twos}.get(number, min(number, HIGHEST_POINTS))


def is_pair(upper: Card | None, lower: Card | None) -> bool:
    return upper is not None and lower is not None and rank(upper) == rank(lower)


def column_points(upper: Card | None, lower: Card | None, options: Options) -> int:
    points = sum(rank_points(rank(card), options) for card in (upper, lower) if card)
    if is_pair(upper, lower) and not (points < 0 and options.negative_pairs == "keep"):
        return 0
    return points


def grid_points(grid: Grid, options: Options) -> int:
    return sum(column_points(grid[column], grid[PARTNER[column]], options) for column in range(COLUMNS))


def has_four_of_a_kind(grid: Grid) -> bool:
    return any(times >= FOUR for times in Counter(rank(card) for card in grid if card).values())


def penalties(grids: Sequence[Grid], options: Options) -> tuple[int, ...]:
    """What each player adds for the others' fours of a kind."""
    fours = [options.four_of_a_kind and has_four_of_a_kind(grid) for grid in grids]
    others = (fours[:seat] + fours[seat + 1 :] for seat in range(len(grids)))
    return tuple(FOUR_OF_A_KIND_PENALTY * each.count(True) for each in others)


def hole_scores(grids: Sequence[Grid], options: Options) -> tuple[int, ...]:
    extra = penalties(grids, options)
    return tuple(grid_points(grid, options) + extra[seat] for seat, grid in enumerate(grids))
