"""Finds room for trees in the garden. A tree is given here as the cells of its cards.

Every choice weighs three things: how large the cards can then be drawn, how far trees travel, and how soon a
growing tree would run into its neighbour.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count, product
from math import hypot, log

from pygame import Rect, Vector2

from golfcards.games.bouquet.scene.grid import (
    APART,
    LINK,
    PITCH,
    Cell,
    Cells,
    bounds_of,
    extent,
    moved,
)

# The room that is planned for, in widths of the largest cards. It is the same in every window, so that a
# player knows their garden wherever it is shown.
_ROOM = (11.5, 4.2)
_MOST_IN_VIEW = (26, 12)  # widths of the smallest cards, in the smallest window
# Costs, as the share by which the cards might rather shrink.
_TRAVEL = 0.015  # for each card width
_CROSSING = 0.05  # for a part that goes to the far side of the tree that it left
_PANNING = 0.5  # how much worse it is to push cards out of view than to shrink them
_CRAMPED = (1.5, 0.18)  # for a tree that has no room to grow by one card, or by two
_CLOSELY_PACKED = 0.15  # for each of those two cards that a new packing leaves no room for
_FEW_TREES = 10  # With more than these, any one of them is less likely to grow, and those costs fall.
_NO_SLIDE = 512  # the bit of a row that stands for no slide across


def card_size(size: tuple[int, int]) -> float:
    """How large the cards of a garden with bounds of this size can be, as a share of the largest."""
    across, down = extent(size)
    return min(_ROOM[0] / across, _ROOM[1] / down, 1)


@cache
def _shrinking(size: tuple[int, int]) -> float:
    """The cost of bounds of this size. It rises a little before the cards must shrink, to leave room."""
    across, down = extent(size)
    out_of_view = max(across / _MOST_IN_VIEW[0], down / _MOST_IN_VIEW[1], 1)
    return log((across / _ROOM[0]) ** 6 + (down / _ROOM[1]) ** 6 + 1) / 6 + _PANNING * log(out_of_view)


def _travel(by: Cell) -> float:
    return _TRAVEL * hypot(by[0] * PITCH[0], by[1] * PITCH[1])


def _risk(trees: int) -> float:
    return min(_FEW_TREES / trees, 1)


def _around(bounds: Rect, other: Rect) -> tuple[int, int]:
    return (
        max(bounds.right, other.right) - min(bounds.left, other.left),
        max(bounds.bottom, other.bottom) - min(bounds.top, other.top),
    )


class _Obstacles:
    """Says which slides would bring a tree too near to the others, or leave it no room to grow."""

    def __init__(self, tree: Cells, others: Sequence[Cells]) -> None:
        # The slides that are ruled out, for each amount to spare: a row of bits for each distance down.
        self._rows: list[dict[int, int]] = []
        onto: dict[int, int] = defaultdict(int)
        for (x, y), (own_x, own_y) in product(_all_cells(others), tree.values()):
            onto[y - own_y] |= 1 << (_NO_SLIDE + x - own_x)
        across, down = APART[0] - 1, APART[1] - 1
        for _ in range(len(_CRAMPED) + 1):
            onto = _spread(onto, across, down)
            self._rows.append(onto)
            across = down = LINK
        self._risk = _risk(len(others) + 1)

    def block(self, slide: Cell, spare: int = 0) -> bool:
        return bool(self._rows[spare].get(slide[1], 0) >> (_NO_SLIDE + slide[0]) & 1)

    def cramping(self, slide: Cell) -> float:
        costs = (cost for spare, cost in enumerate(_CRAMPED, 1) if self.block(slide, spare))
        return self._risk * next(costs, 0)

    def nearest_free(self, slide: Cell) -> Iterator[Cell]:
        """The first free slide to the left of this one and to its right, for each amount to spare."""
        at = _NO_SLIDE + slide[0]
        for rows in self._rows:
            free = ~rows.get(slide[1], 0)
            left, right = free & ((2 << at) - 1), free >> at
            yield left.bit_length() - 1 - _NO_SLIDE, slide[1]
            yield slide[0] + (right & -right).bit_length() - 1, slide[1]


def _spread(rows: Mapping[int, int], across: int, down: int) -> dict[int, int]:
    """These rows of bits, with each bit grown into a rectangle that reaches so far on every side."""
    grown: dict[int, int] = defaultdict(int)
    for y, row in rows.items():
        for _ in range(across):
            row |= row << 1 | row >> 1
        for each in range(y - down, y + down + 1):
            grown[each] |= row
    return grown


def set_down(tree: Cells, others: Sequence[Cells], parent: Cells | None = None) -> Cells:
    """Moves a tree from where it would like to be to the best free place, and moves no other.

    If it was part of the tree `parent`, it would rather keep to its own side of that.
    """
    if not others:
        return tree
    obstacles, own, theirs = _Obstacles(tree, others), bounds_of(tree.values()), bounds_of(_all_cells(others))
    within, beyond = own.clamp(theirs).x - own.x, APART[1] + len(_CRAMPED) * LINK
    downs = range(theirs.top - own.bottom - beyond, theirs.bottom - own.top + beyond + 1)
    slides = {each for start in product({0, within}, downs) for each in obstacles.nearest_free(start)}

    side = Vector2(own.center) - bounds_of((parent or tree).values()).center

    def cost(slide: Cell) -> tuple[float, Cell]:
        way = _travel(slide) + _CROSSING * (side.x * slide[0] < 0)
        return _shrinking(_around(own.move(slide), theirs)) + way + obstacles.cramping(slide), slide

    return moved(tree, min(slides, key=cost))


def touches(tree: Cells, others: Sequence[Cells]) -> bool:
    return _Obstacles(tree, others).block((0, 0))


def make_room(grown: Cells, others: Sequence[Cells]) -> list[Cells]:
    """Slides the trees that a grown one has run into straight away from it, and any that those run into."""
    ways = (_slid_away(grown, others, axis, spare) for axis in (0, 1) for spare in range(len(_CRAMPED) + 1))
    return min(ways, key=lambda way: way[0])[1]


def _slid_away(grown: Cells, others: Sequence[Cells], axis: int, spare: int) -> tuple[float, list[Cells]]:
    """One way to make room, along this axis and with so much to spare: its cost, and the other trees."""
    middle = bounds_of(grown.values()).center[axis]
    placed, cost = [grown], 0.0
    for tree in sorted(others, key=lambda each: abs(bounds_of(each.values()).center[axis] - middle)):
        obstacles, slide = _Obstacles(tree, placed), (0, 0)
        if obstacles.block(slide):
            sign = 1 if bounds_of(tree.values()).center[axis] >= middle else -1
            slides = ((0, far) if axis else (far, 0) for far in count(sign, sign))
            slide = next(each for each in slides if not obstacles.block(each, spare))
            cost += _travel(slide) + obstacles.cramping(slide) / 2
        placed.append(moved(tree, slide))
    return cost + _shrinking(bounds_of(_all_cells(placed)).size), placed[1:]


def in_columns(trees: Sequence[Cells]) -> list[Cells]:
    """Packs the trees anew, from left to right in this order, so that the cards are as large as can be."""
    tallest = max(bounds_of(tree.values()).height for tree in trees)
    heights = range(tallest, tallest + (len(trees) + 2) * LINK, LINK)

    def cost(height: int, spare: int) -> float:
        cells = _all_cells(_columns(trees, height, spare))
        return _shrinking(bounds_of(cells).size) + _CLOSELY_PACKED * (2 - spare) * _risk(len(trees))

    return _columns(trees, *min(product(heights, (1, 2)), key=lambda way: cost(*way)))


def _all_cells(trees: Sequence[Cells]) -> Iterator[Cell]:
    return (cell for tree in trees for cell in tree.values())


def _columns(trees: Sequence[Cells], height: int, spare: int) -> list[Cells]:
    """Stacks the trees in columns of this height at most, each with room to grow by `spare` cards."""
    across, down = APART[0] + spare * LINK, APART[1] + spare * LINK
    columns: list[list[tuple[Cells, Rect]]] = []
    for tree in trees:
        own = bounds_of(tree.values())
        if not columns or sum(each.height + down for _, each in columns[-1]) + own.height > height:
            columns.append([])
        columns[-1].append((tree, own))
    placed, left = [], 0
    for column in columns:
        width = max(own.width for _, own in column)
        top = -(sum(own.height + down for _, own in column) - down) // 2
        for tree, own in column:
            placed.append(moved(tree, (left + (width - own.width) // 2 - own.left, top - own.top)))
            top += own.height + down
        left += width + across
    return placed
