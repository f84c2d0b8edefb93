"""Works out where a tree may lie on the garden's grid of cells, given the trees that are already there.

No two trees share a free corner, and no card lies in the ring of eight cells round another tree's card. Two
trees' rings may overlap, but that is avoided where possible, so that the trees are easier to tell apart.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from pygame import Rect

from golfcards.core.cards import Card

Cell = tuple[int, int]
Cells = dict[Card, Cell]

_STRIDE = 128  # A set of cells is one integer, with this many bits to a row.


def bounds_of(cells: Iterable[Cell]) -> Rect:
    """The smallest rectangle of grid cells that holds these cells, with a margin of one cell all round."""
    xs, ys = zip(*(list(cells) or [(0, 0)]), strict=True)
    return Rect(min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 3, max(ys) - min(ys) + 3)


class Shape:
    """A tree's footprint on the garden's grid: the cells of its cards, and those it needs clear around them.

    A shape is positioned by the top left cell of its bounding rectangle, which is called its place.
    """

    def __init__(self, spots: Mapping[Card, Cell]) -> None:
        bounds = bounds_of(spots.values())
        self.width, self.height = bounds.size
        self.spots = {card: (x - bounds.x, y - bounds.y) for card, (x, y) in spots.items()}
        self.cards = sum(1 << y * _STRIDE + x for x, y in self.spots.values())
        sides = self.cards << 1 | self.cards >> 1
        self.claim = self.cards | sides << _STRIDE | sides >> _STRIDE  # its cards and free corners
        self.ring = self.claim | sides | self.cards << _STRIDE | self.cards >> _STRIDE

    def at(self, place: Cell) -> Cells:
        return {card: (place[0] + x, place[1] + y) for card, (x, y) in self.spots.items()}


@dataclass(frozen=True)
class Ground:
    """An arrangement of trees on the garden's grid, inside `bed`, the rectangle set aside for them."""

    bed: Rect
    places: Mapping[Shape, Cell] = field(default_factory=dict)

    @property
    def cells(self) -> Cells:
        return {card: cell for shape, place in self.places.items() for card, cell in shape.at(place).items()}

    def plus(self, shape: Shape, place: Cell) -> Self:
        return replace(self, places={**self.places, shape: place})

    def minus(self, shapes: list[Shape]) -> Self:
        return replace(self, places={each: at for each, at in self.places.items() if each not in shapes})

    def _shift(self, place: Cell) -> int:
        return (place[1] - self.bed.y) * _STRIDE + place[0] - self.bed.x

    @cached_property
    def _footprints(self) -> list[tuple[Shape, int, int]]:
        shifts = ((shape, self._shift(place)) for shape, place in self.places.items())
        return [(shape, shape.claim << shift, shape.ring << shift) for shape, shift in shifts]

    @cached_property
    def _taken(self) -> tuple[int, int]:
        claims = rings = 0
        for _, claim, ring in self._footprints:
            claims, rings = claims | claim, rings | ring
        return claims, rings

    def in_bed(self, shape: Shape) -> Iterator[Cell]:
        """Every place, row by row, at which the tree would lie wholly inside the area set aside for trees."""
        across = range(self.bed.left, self.bed.right - shape.width + 1)
        return ((x, y) for y in range(self.bed.top, self.bed.bottom - shape.height + 1) for x in across)

    def vacancies(self, shape: Shape, places: Iterable[Cell]) -> Iterator[Cell]:
        """Yields those of `places` where this tree can lie without coming too close to another tree."""
        claims, rings = self._taken
        for place in places:
            shift = self._shift(place)
            if not (claims >> shift & shape.claim or rings >> shift & shape.cards):
                yield place

    def takes(self, shape: Shape, place: Cell) -> bool:
        return self.bed.contains(place, (shape.width, shape.height)) and any(self.vacancies(shape, [place]))

    def crowding(self, shape: Shape, place: Cell) -> int:
        """How crowded a tree would be at `place`: how many cells around it are next to another tree."""
        return (self._taken[1] >> self._shift(place) & shape.ring).bit_count()

    def in_the_way(self, shape: Shape, place: Cell) -> list[Shape]:
        shift = self._shift(place)
        own, cards = shape.claim << shift, shape.cards << shift
        return [other for other, claim, ring in self._footprints if own & claim or cards & ring]
