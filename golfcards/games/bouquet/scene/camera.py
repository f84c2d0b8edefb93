"""Zooms and pans the garden, the part of the table where the trees lie.

Left to itself, the camera shows every tree, as large as the room allows. Where that would make the cards too
small to read, or the player has zoomed, it pans.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from pygame import Rect, Vector2

from golfcards.games.bouquet.scene.grid import PATCH, PITCH, Cell, bounds_of, extent
from golfcards.table.paint.cards import card_rect

# Card widths, in units.
SMALLEST, LARGEST, _CLOSEST = 30, 104, 140
SMALLEST_BY_TOUCH = 48  # unless the player zooms out
_SIZE_STEP = 1.04  # Each size means drawing the cards again, so there are few.
_STEPS_TO_CENTRE = 2  # A lopsided garden looks worse than one that is this many sizes smaller.
_ZOOM_STEP = 1.15
# Where the garden may lie to keep clear of the upper corners, in shares of the spare room. Middle first.
_LEANINGS = sorted(
    product((0, -0.25, 0.25, -0.5, 0.5), (0, 0.25, 0.5)), key=lambda by: 2 * abs(by[0]) + by[1]
)


class Room(NamedTuple):
    """The part of the screen that the garden has: `area`, but for what stands in its upper `corners`."""

    area: Rect
    corners: tuple[Rect, ...]
    scale: float
    by_touch: bool = False

    @property
    def clear(self) -> Rect:
        """The area below the corners."""
        top = max([self.area.top, *(corner.bottom for corner in self.corners)])
        return Rect(self.area.left, top, self.area.width, self.area.bottom - top)

    def widths(self) -> Iterator[int]:
        """The card widths that the camera chooses from, the largest first."""
        width, smallest = float(LARGEST), SMALLEST_BY_TOUCH if self.by_touch else SMALLEST
        while width > smallest:
            yield round(width * self.scale)
            width /= _SIZE_STEP
        yield round(smallest * self.scale)

    def origin_to_fit(self, cells: Collection[Cell], width: int) -> Vector2 | None:
        """Where cell (0, 0) goes for all these cards and their patches to show at this width, if they can."""
        bounds = bounds_of(cells)
        spare = Vector2(self.area.size) - Vector2(extent(bounds.size)) * width
        for across, down in _LEANINGS if min(spare) >= 0 else ():
            origin = _centring(bounds, width, self.area) + Vector2(spare.x * across, spare.y * down)
            if all(_patch(origin, cell, width).collidelist(self.corners) < 0 for cell in cells):
                return origin
        return None


def _offset(cell: tuple[float, float], width: int) -> Vector2:
    return Vector2(cell[0] * PITCH[0], cell[1] * PITCH[1]) * width


def _centring(bounds: Rect, width: int, view: Rect) -> Vector2:
    return view.center - _offset((bounds.x + bounds.width / 2, bounds.y + bounds.height / 2), width)


def _patch(origin: Vector2, cell: Cell, width: int) -> Rect:
    size = Vector2(PATCH) * width
    return Rect(origin + _offset(cell, width) - size / 2, size)


class Camera:
    """Converts the garden's grid cells to screen rectangles, at the present zoom and pan."""

    def __init__(self) -> None:
        self.view = Rect()  # outside which the garden is not drawn
        self.width = 0  # of a card
        self.by_hand = False
        self._pans = False
        self._origin = Vector2()  # the middle of cell (0, 0)
        self._cells: frozenset[Cell] | None = None
        self._room = Room(Rect(), (), 1)

    def rect(self, cell: Cell) -> Rect:
        centre = self._origin + _offset(cell, self.width)
        return card_rect(self.width, center=(centre.x, centre.y))

    def patch(self, cell: Cell) -> Rect:
        """The ground around the card in this cell."""
        return _patch(self._origin, cell, self.width)

    @property
    def extent(self) -> Rect:
        """The screen rectangle around all the patches, including any part out of view."""
        bounds = bounds_of(self._cells or ())
        return self.patch(bounds.topleft).union(self.patch(bounds.bottomright))

    def frame(self, cells: Iterable[Cell], room: Room) -> None:
        """Zooms and centres so that the cards in these cells fill the room.

        A zoom that the player has set is kept, until the window changes or `fit` is called.
        """
        shown = frozenset(cells)
        if (shown, room) == (self._cells, self._room):
            return
        if (room.area, room.scale) != (self._room.area, self._room.scale):
            self.by_hand = self._pans = False
        self._cells, self._room = shown, room
        if not self.by_hand:
            self._fill_room(shown)
        self.view = room.clear if self._pans else room.area
        self._keep_in_reach()

    def _fill_room(self, cells: Collection[Cell]) -> None:
        room, fits = self._room, []
        for width in room.widths():
            if (origin := room.origin_to_fit(cells, width)) is not None:
                fits.append((width, origin))
            if len(fits) > _STEPS_TO_CENTRE:
                break
        if fits:
            middle = bounds_of(cells)
            centred = (each for each in fits if abs(each[1].x - _centring(middle, each[0], room.area).x) < 1)
            (self.width, self._origin), self._pans = next(centred, fits[0]), False
        else:
            self.width = width
            if not self._pans:
                self._origin, self._pans = _centring(bounds_of(cells), width, room.clear), True

    def fit(self) -> None:
        """Has the next `frame` call undo the player's zoom."""
        self.by_hand, self._pans, self._cells = False, False, None

    def _keep_in_reach(self) -> None:
        """Corrects the pan, so that the view stays on the trees, or keeps them all in sight if they fit."""
        extent, view = self.extent, self.view
        for axis in (0, 1) if self._pans else ():
            ends = view[axis] - extent[axis], view[axis] + view[axis + 2] - extent[axis] - extent[axis + 2]
            self._origin[axis] += min(max(0, min(ends)), max(ends))

    def pan(self, by: tuple[float, float]) -> bool:
        """Scrolls the garden by so many pixels, stopping at its edges. Returns whether the garden moved."""
        if not self._pans:
            return False
        before, extent = self._origin.copy(), self.extent
        self._origin += Vector2([by[axis] * (extent.size[axis] > self.view.size[axis]) for axis in (0, 1)])
        self._keep_in_reach()
        return self._origin != before

    def zoom(self, steps: float, about: tuple[int, int]) -> None:
        self.magnify(_ZOOM_STEP**steps, about)

    def magnify(self, factor: float, about: tuple[int, int]) -> None:
        wanted, scale = round(self.width * factor), self._room.scale
        width = min(max(wanted, round(SMALLEST * scale)), round(_CLOSEST * scale))
        self._origin = Vector2(about) + (self._origin - about) * width / self.width
        self.width, self.view, self.by_hand, self._pans = width, self._room.clear, True, True
        self._keep_in_reach()

    def reveal(self, rects: Iterable[Rect]) -> bool:
        """Pans just enough to bring the rectangles into view, and returns whether the camera moved.

        If they do not all fit, the last rectangle is the one that is shown.
        """
        start = self._origin.copy()
        for rect in rects:
            there = rect.move(self._origin - start).inflate(self.width / 2, self.width / 2)
            self.pan((there.clamp(self.view).x - there.x, there.clamp(self.view).y - there.y))
        return self._origin != start
