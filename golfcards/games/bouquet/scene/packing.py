"""Packs trees onto a lattice, with room for their free corners, moving them as little as it can."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules.table import Tree

Cell = tuple[int, int]
Cells = dict[Card, Cell]
Bounds = tuple[int, int, int, int]  # left, top, right, bottom; all inside

_STRIDE = 256  # A set of cells is one integer, with this many bits to a row.
_WORTH_REPACKING = 1.2  # how much larger the cards must get for every tree to be moved


@dataclass(frozen=True)
class Room:
    """The cells that the view holds at the smallest size at which an index reads."""

    across: float
    down: float
    snug: float  # a table that fills less than this share of it gets no larger cards

    def strain(self, bounds: Bounds) -> float:
        """Up to 1, how far the view must zoom out. Above 1, how many views the table fills."""
        wide, tall = (bounds[2] - bounds[0] + 1) / self.across, (bounds[3] - bounds[1] + 1) / self.down
        return max(wide, tall, self.snug) if max(wide, tall) <= 1 else max(wide, 1) * max(tall, 1)


def bounds_of(cells: Mapping[Card, Cell]) -> Bounds:
    """With the ring of free corners."""
    xs, ys = zip(*(cells.values() or [(0, 0)]), strict=True)
    return min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1


class _Shape:
    def __init__(self, tree: Tree) -> None:
        left, top, right, bottom = bounds_of(tree.spots)
        self.width, self.height = right - left + 1, bottom - top + 1
        self.cards = {card: (x - left, y - top) for card, (x, y) in tree.placed}
        self.mask = 0
        for x, y in self.cards.values():
            for row in (y - 1, y, y + 1):
                self.mask |= 0b111 << row * _STRIDE + x - 1

    def at(self, corner: Cell) -> Cells:
        return {card: (corner[0] + x, corner[1] + y) for card, (x, y) in self.cards.items()}

    def bits(self, corner: Cell) -> int:
        return self.mask << corner[1] * _STRIDE + corner[0]

    def stays(self, before: Mapping[Card, Cell]) -> Cell | None:
        """The corner that leaves most of its cards where they were."""
        votes = Counter(
            (before[card][0] - x, before[card][1] - y)
            for card, (x, y) in self.cards.items()
            if card in before
        )
        return votes.most_common(1)[0][0] if votes else None


def _settle(shapes: Sequence[_Shape], before: Cells, room: Room) -> Cells:
    """Every tree that can stays put. The others go to the nearest place that strains the view least."""
    left, top, right, bottom = bounds_of(before)
    reach = max(max(shape.width, shape.height) for shape in shapes) * 2 + 3 * len(shapes)
    dx, dy = reach - left, reach - top  # Bits have no negative places.
    before = {card: (x + dx, y + dy) for card, (x, y) in before.items()}
    middle = (left + right) // 2 + dx, (top + bottom) // 2 + dy
    cells: Cells = {}
    taken, waiting = 0, []
    for shape in shapes:
        stay = shape.stays(before)
        if stay and not taken & shape.bits(stay):
            taken |= shape.bits(stay)
            cells |= shape.at(stay)
        else:
            waiting.append((shape, stay or (middle[0] - 1, middle[1] - 1)))
    for shape, wanted in waiting:
        corner = _best_corner(shape, wanted, taken, bounds_of(cells), room) if cells else wanted
        taken |= shape.bits(corner)
        cells |= shape.at(corner)
    return {card: (x - dx, y - dy) for card, (x, y) in cells.items()}


def _best_corner(shape: _Shape, wanted: Cell, taken: int, bounds: Bounds, room: Room) -> Cell:
    left, top, right, bottom = bounds

    def cost(corner: Cell) -> float:
        x, y = corner
        grown = min(left, x), min(top, y), max(right, x + shape.width - 1), max(bottom, y + shape.height - 1)
        return room.strain(grown) * 60 + abs(x - wanted[0]) + abs(y - wanted[1]) * 1.4

    across, down = range(max(left - shape.width, 0), right + 2), range(max(top - shape.height, 0), bottom + 2)
    corners = sorted(((x, y) for x in across for y in down), key=cost)
    return next(corner for corner in corners if not taken & shape.bits(corner))


def _fill(shapes: Sequence[_Shape], across: int, down: int) -> Cells | None:
    cells: Cells = {}
    taken = 0
    for shape in shapes:
        corners = ((x, y) for y in range(down - shape.height + 1) for x in range(across - shape.width + 1))
        corner = next((corner for corner in corners if not taken & shape.bits(corner)), None)
        if corner is None:
            return None
        taken |= shape.bits(corner)
        cells |= shape.at(corner)
    return cells


def _afresh(shapes: Sequence[_Shape], room: Room) -> Cells:
    """The smallest rectangle of the view's shape that takes them all. Past the view, it grows downward."""
    widest, tallest = max(shape.width for shape in shapes), max(shape.height for shape in shapes)
    needed = sum(shape.mask.bit_count() for shape in shapes)
    # Beside a tree that is too tall for the view, the others line up where one view shows them all.
    across, down = max(widest, int(room.across)) if tallest > room.down else widest, tallest
    while True:
        if across * down >= needed and (cells := _fill(shapes, across, down)):
            return cells
        if (across + 1) / room.across <= min((down + 1) / room.down, 1):
            across += 1
        else:
            down += 1


def pack(trees: Sequence[Tree], before: Cells, room: Room) -> Cells:
    if not trees:
        return {}
    shapes = sorted(map(_Shape, trees), key=lambda shape: -len(shape.cards))
    if not before:
        return _afresh(shapes, room)
    settled = _settle(shapes, before, room)
    strain = room.strain(bounds_of(settled))
    if strain <= room.snug * _WORTH_REPACKING:
        return settled
    fresh = _afresh(shapes, room)
    fresh_strain = room.strain(bounds_of(fresh))
    return fresh if fresh_strain * _WORTH_REPACKING < strain or fresh_strain <= 1 < strain else settled
