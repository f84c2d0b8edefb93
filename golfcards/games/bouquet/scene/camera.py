"""Zooms and pans the garden, the part of the table where the trees lie.

The camera shows the *bed*: a rectangle of grid cells that holds the trees with room to spare. The spare room
lets the camera keep still as the trees change.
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
    """The screen space that the garden has, which decides how many grid cells fit and how large cards are."""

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
        """The columns and rows of grid cells that are set aside for the trees at the start of a deal."""
        return self._size_at(round(_LASTING * self.scale))

    def sizes_after(self, size: Size, least_across: int) -> Iterator[Size]:
        """Yields ever larger sizes, in cells, to try for the area that holds the trees. It never ends.

        At first each size fits the screen by using smaller cards. Once the cards are at their smallest, the
        area grows past the view: in width up to `least_across` cells, and then in height.
        """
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
        """The largest card width, in pixels, at which a grid of `size` cells fits wholly in the garden.

        The result is never below the smallest readable width, even if the grid then does not fit.
        """
        fitting = min(self.pixels[axis] / ((size[axis] - 1) * PITCH[axis] + _RIM[axis]) for axis in (0, 1))
        return max(int(fitting), self._smallest)

    def overflow(self, size: Size) -> int:
        """How many columns plus rows of a grid of `size` cells stay out of view with the smallest cards."""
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
    """Converts the garden's grid cells to screen rectangles, at the present zoom and pan."""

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
        """The screen rectangle of the whole area set aside for the trees, including any part out of view."""
        bed, rim = self._bed, Vector2(_RIM) * self.width
        first, last = self._middle(bed.topleft), self._middle((bed.right - 1, bed.bottom - 1))
        return Rect(first - rim / 2, last - first + rim)

    def frame(self, bed: Rect, view: Rect, scale: float) -> None:
        """Zooms and centres so that `bed`, the cells that hold the trees, fits the screen rectangle `view`.

        A zoom that the player has set is kept, until the view or the scale changes or `fit` is called.
        """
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
        """Asks that the next `frame` call undo the player's zoom, so that the whole garden shows."""
        self.by_hand, self.wants_fit = False, True

    def _centre(self) -> None:
        self._origin = Vector2()
        self._origin += Vector2(self.view.center) - self.extent.center
        self._origin.y += max(self.view.top - self.extent.top, 0)  # What is too tall starts at its top.

    def _keep_in_reach(self) -> None:
        """Corrects the pan, so that the view stays within the area that holds the trees.

        If that area is small enough to fit in the view, all of it is kept in sight.
        """
        extent, view = self.extent, self.view
        for axis in (0, 1):
            ends = view[axis] - extent[axis], view[axis] + view[axis + 2] - extent[axis] - extent[axis + 2]
            self._origin[axis] += min(max(0, min(ends)), max(ends))

    def pan(self, by: tuple[float, float]) -> bool:
        """Scrolls the garden by so many pixels, stopping at its edges. Returns whether the garden moved."""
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
        """Pans just enough to bring the rectangles into view, and returns whether the camera moved.

        If they do not all fit, the last rectangle is the one that is shown.
        """
        start = self._origin.copy()
        for rect in rects:
            there = rect.move(self._origin - start).inflate(self.width / 2, self.width / 2)
            self.pan((there.clamp(self.view).x - there.x, there.clamp(self.view).y - there.y))
        return self._origin != start
