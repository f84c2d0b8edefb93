"""The grid on which the garden's cards lie, and how much room they take.

Its cells are half as far apart as the cards of a tree, so that trees can be set closely. It has no edges,
and knows nothing of the window.
"""

from collections.abc import Iterable, Mapping

from pygame import Rect

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules.table import Spot
from golfcards.table.paint.cards import ASPECT

Cell = tuple[int, int]
Cells = dict[Card, Cell]

LINK = 2  # cells from a card to one at its corner, across and down
OVERLAP = (0.14, 0.25)  # of two linked cards, in shares of a card. The garden face keeps those corners clear.
# The middle of a link to a card above, in fractions of the lower card.
LINKS_ABOVE = {"nw": (OVERLAP[0] / 2, OVERLAP[1] / 2), "ne": (1 - OVERLAP[0] / 2, OVERLAP[1] / 2)}
PITCH = ((1 - OVERLAP[0]) / LINK, (1 - OVERLAP[1]) * ASPECT / LINK)  # from cell to cell, in card widths
# The ground around a card, in card widths. Its petals and the marks of its free corners stay within it.
PATCH = (1.9, ASPECT + 0.66)
APART = (5, 5)  # Cards of two trees are this many cells apart, across or down, so that no patches touch.


def on_grid(spots: Iterable[tuple[Card, Spot]], origin: Cell = (0, 0)) -> Cells:
    """The cells of a tree's cards, if its spot (0, 0) is at `origin`."""
    return {card: (origin[0] + LINK * x, origin[1] + LINK * y) for card, (x, y) in spots}


def moved(cells: Mapping[Card, Cell], by: Cell) -> Cells:
    return {card: (x + by[0], y + by[1]) for card, (x, y) in cells.items()}


def bounds_of(cells: Iterable[Cell]) -> Rect:
    """The rectangle from the first of these cells to the last. That of a single cell has no size."""
    xs, ys = zip(*(list(cells) or [(0, 0)]), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def extent(size: tuple[int, int]) -> tuple[float, float]:
    """How many card widths it takes to show bounds of this size, with the patches around their cards."""
    return size[0] * PITCH[0] + PATCH[0], size[1] * PITCH[1] + PATCH[1]
