"""Grids as the bots see them: a rank for each slot, or a mark that says why the rank is not known."""

from golfcards.games.sixcard.rules.scoring import FOUR
from golfcards.games.sixcard.rules.shape import SHAPES

RANKS = 14  # with the joker; the numbers from here on are marks
DOWN = 14  # a card that nobody has seen
TURNING = 15  # one that is about to be turned up
# With peeking, the cards that only another player has seen:
PEEKED = 16  # dealt to them, and not replaced since
KEPT = 17  # drawn from the stock
KEPT_LOW = 18  # drawn, and preferred to a card that they knew to score LOW or less
SECRETS = (PEEKED, KEPT, KEPT_LOW)
LOW = 6

Ranks = tuple[int, ...]


def columns_of(grid: Ranks) -> list[Ranks]:
    width = SHAPES[len(grid)].columns
    return [grid[number::width] for number in range(width)]


def column_at(grid: Ranks, slot: int) -> Ranks:
    width = SHAPES[len(grid)].columns
    return grid[slot % width :: width]


def partners(grid: Ranks, slot: int) -> Ranks:
    """The other cards of the column that this slot is in."""
    column, row = column_at(grid, slot), slot // SHAPES[len(grid)].columns
    return column[:row] + column[row + 1 :]


def is_match(column: Ranks) -> bool:
    return column[0] < RANKS and len(set(column)) == 1


def completes(grid: Ranks, slot: int, card: int) -> bool:
    """Whether putting this card in that slot would newly make the slot's column all of one rank."""
    return grid[slot] != card and is_match((card, *partners(grid, slot)))


def unpaired(grid: Ranks) -> Ranks:
    """The known cards that are the only ones of their rank in their column."""
    return tuple(
        card for column in columns_of(grid) for card in column if card < RANKS and column.count(card) == 1
    )


def has_four(grid: Ranks) -> bool:
    return any(card < RANKS and grid.count(card) >= FOUR for card in grid)
