"""Zooms and pans the garden.

The camera frames a *bed*, a rectangle of cells with room to spare, so it keeps still as the trees change.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect, Vector2

from golfcards.games.bouquet.scene.packing import Cell
from golfcards.table.paint.cards import ASPECT, card_rect

# From one cell to the next, in cards. The garden face keeps clear the corners that this overlaps.
STEP = (0.86, 0.82)
PITCH = (STEP[0], STEP[1] * ASPECT)  # the same, in card widths
_RIM = (0.74, 0.72 * ASPECT)  # a ghost's size in card widths: a bed's outer cells hold nothing larger
# Card widths, in units. A game starts at the lasting one, which leaves room for most games' trees.
SMALLEST, _LASTING, _LARGEST = 30, 48, 140
_ZOOM_STEP = 1.15

Size = tuple[int, int]  # of a bed, in cells


class Room(NamedTuple):
    """The garden's size in pixels, which tells how many cells fit and how large their cards can be."""

    pixels: tuple[int, int]
    scale: float

    @property
    def _smallest(self) -> int:
        return round(SMALLEST * self.scale)

    def _size_at(self, width: int) -> Size:
        across, down = (int((self.pixels[axis] / width - _RIM[axis]) / PITCH[axis]) + 1 for axis in (0, 1))
        return max(across, 1), max(down, 1)

    @property
    def first_size(self) -> Size:
        """The size of the bed that a deal starts with."""
        return self._size_at(round(_LASTING * self.scale))

    def sizes_after(self, size: Size, least_across: int) -> Iterator[Size]:
        """Endless bed sizes, each larger than the last. With the smallest cards, they outgrow the view."""
        width = self.card_width(size)
        while width > self._smallest:
            # A row at a time: smaller steps would soon have to be followed by another.
            width = min(self.card_width((1, size[1] + 1)), width - 1)
            across, down = self._size_at(width)
            size = max(across, size[0]), max(down, size[1])
            yield size
        while True:
            size = (least_across, size[1]) if size[0] < least_across else (size[0], size[1] + 1)
            yield size

    def card_width(self, size: Size) -> int:
        """The widest card at which a bed of this size shows whole, but never too small to read."""
        fitting = min(self.pixels[axis] / ((size[axis] - 1) * PITCH[axis] + _RIM[axis]) for axis in (0, 1))
        return max(int(fitting), self._smallest)

    def overflow(self, size: Size) -> int:
        """How many columns and rows stay out of view even with the smallest cards."""
        return sum(
            max(has - shown, 0) for has, shown in zip(size, self._size_at(self._smallest), strict=True)
        )


class Pose(NamedTuple):
    """A camera's saved state, from which it can be restored."""

    bed: Rect
    view: Rect
    scale: float
    width: int
    origin: tuple[float, float]
    by_hand: bool


class Camera:
    """Maps the garden's cells to the screen, at the present zoom and pan."""

    def __init__(self) -> None:
        self.view = Rect()
        self.width = 0  # of a card
        self.by_hand = False
        self.wants_fit = False  # until the next frame()
        self._origin = Vector2()  # the middle of cell (0, 0)
        self._bed = Rect()
        self._scale = 1.0

    @property
    def pose(self) -> Pose:
        origin = self._origin.x, self._origin.y
        return Pose(self._bed, self.view, self._scale, self.width, origin, self.by_hand)

    def restore(self, pose: Pose) -> None:
        self._bed, self.view, self._scale = pose.bed, pose.view, pose.scale
        self.width, self._origin, self.by_hand = pose.width, Vector2(pose.origin), pose.by_hand

    def _middle(self, cell: Cell) -> Vector2:
        return self._origin + Vector2(cell[0] * PITCH[0], cell[1] * PITCH[1]) * self.width

    def rect(self, cell: Cell) -> Rect:
        centre = self._middle(cell)
        return card_rect(self.width, center=(centre.x, centre.y))

    @property
    def extent(self) -> Rect:
        """The bed's rectangle on the screen."""
        bed, rim = self._bed, Vector2(_RIM) * self.width
        first, last = self._middle(bed.topleft), self._middle((bed.right - 1, bed.bottom - 1))
        return Rect(first - rim / 2, last - first + rim)

    def frame(self, bed: Rect, view: Rect, scale: float) -> None:
        """Zooms and centres to show the bed in the view, unless the player has zoomed or nothing changed."""
        anew = self.wants_fit or (view, scale) != (self.view, self._scale)
        if not anew and bed == self._bed:
            return
        self._bed, self.view, self._scale, self.wants_fit = bed, view, scale, False
        if anew:
            self.by_hand = False
        width = Room(view.size, scale).card_width(bed.size)
        if anew or (not self.by_hand and width != self.width):
            self.width = width
            self._centre()
        self._keep_in_reach()

    def fit(self) -> None:
        """Asks that the next `frame` undo the player's zoom and show the whole bed."""
        self.by_hand, self.wants_fit = False, True

    def _centre(self) -> None:
        self._origin = Vector2()
        self._origin += Vector2(self.view.center) - self.extent.center
        self._origin.y += max(self.view.top - self.extent.top, 0)  # What is too tall starts at its top.

    def _keep_in_reach(self) -> None:
        """Pulls the view back if it is past the bed's edge, or hides part of a bed that would fit."""
        extent, view = self.extent, self.view
        for axis in (0, 1):
            ends = view[axis] - extent[axis], view[axis] + view[axis + 2] - extent[axis] - extent[axis + 2]
            self._origin[axis] += min(max(0, min(ends)), max(ends))

    def pan(self, by: tuple[float, float]) -> bool:
        """Moves the garden by so many pixels, as far as the bed allows. Returns whether it moved."""
        before, extent = self._origin.copy(), self.extent
        self._origin += Vector2([by[axis] * (extent.size[axis] > self.view.size[axis]) for axis in (0, 1)])
        self._keep_in_reach()
        return self._origin != before

    def zoom(self, steps: float, about: tuple[int, int]) -> None:
        wanted = round(self.width * _ZOOM_STEP**steps)
        width = min(max(wanted, round(SMALLEST * self._scale)), round(_LARGEST * self._scale))
        self._origin = Vector2(about) + (self._origin - about) * width / self.width
        self.width, self.by_hand = width, True
        self._keep_in_reach()

    def reveal(self, rects: Iterable[Rect]) -> bool:
        """Pans just enough to show the rectangles, or at least the last. Returns whether it moved."""
        start = self._origin.copy()
        for rect in rects:
            there = rect.move(self._origin - start).inflate(self.width / 2, self.width / 2)
            self.pan((there.clamp(self.view).x - there.x, there.clamp(self.view).y - there.y))
        return self._origin != start
