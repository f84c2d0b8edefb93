"""The view onto the garden. It fits itself to the trees, down to the size at which an index reads."""

from collections.abc import Iterable

from pygame import Rect, Vector2

from golfcards.games.bouquet.scene.packing import Bounds, Cell, Room
from golfcards.table.paint.cards import ASPECT, card_rect

# From one cell to the next, in cards. The garden face keeps clear the corners that this overlaps.
STEP = (0.86, 0.82)
SMALLEST, _LARGEST_FIT, _LARGEST = 30, 72, 140  # card widths, in units
_ZOOM_STEP = 1.15
_WORTH_ZOOMING_IN = 1.15


class Camera:
    def __init__(self) -> None:
        self.view = Rect()
        self.width = 0  # of a card
        self.by_hand = False
        self._origin = Vector2()  # the middle of cell (0, 0)
        self._bounds: Bounds = (0, 0, 0, 0)
        self._scale = 1.0

    @property
    def _pitch(self) -> Vector2:
        return Vector2(self.width * STEP[0], self.width * ASPECT * STEP[1])

    @staticmethod
    def room(view: Rect, scale: float) -> Room:
        width = round(SMALLEST * scale)
        return Room(
            view.width / (width * STEP[0]), view.height / (width * ASPECT * STEP[1]), SMALLEST / _LARGEST_FIT
        )

    def rect(self, cell: Cell) -> Rect:
        centre = self._origin + self._pitch.elementwise() * Vector2(cell)
        return card_rect(self.width, center=(centre.x, centre.y))

    @property
    def extent(self) -> Rect:
        left, top, right, bottom = self._bounds
        pitch = self._pitch
        corner = self._origin + pitch.elementwise() * Vector2(left - 0.5, top - 0.5)
        return Rect(corner, (pitch.x * (right - left + 1), pitch.y * (bottom - top + 1)))

    def frame(self, bounds: Bounds, view: Rect, scale: float) -> None:
        """Moves only when it must, so that the table stays still from one turn to the next."""
        resized = view != self.view
        self._bounds, self.view, self._scale = bounds, view, scale
        self.by_hand &= not resized
        if self.by_hand:
            self._keep_in_reach()
            return
        room = self.room(view, scale)
        fitting = int(round(SMALLEST * scale) / min(room.strain(bounds), 1))
        if resized or not fitting / _WORTH_ZOOMING_IN < self.width <= fitting:
            self.width = fitting
            self._centre()
        elif room.strain(bounds) <= 1 and not view.inflate(2, 2).contains(self.extent):
            self._centre()
        self._keep_in_reach()

    def fit(self) -> None:
        self.by_hand, self.width = False, 0

    def _centre(self) -> None:
        self._origin += Vector2(self.view.center) - self.extent.center
        self._origin.y += max(self.view.top - self.extent.top, 0)  # What is too tall starts at its top.

    def _keep_in_reach(self) -> None:
        """No panning past the last tree; and along an axis that fits, nothing is left outside."""
        extent, view = self.extent, self.view
        for axis in (0, 1):
            ends = view[axis] - extent[axis], view[axis] + view[axis + 2] - extent[axis] - extent[axis + 2]
            self._origin[axis] += min(max(0, min(ends)), max(ends))

    def pan(self, by: tuple[float, float]) -> bool:
        """False if there was nothing more that way."""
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
        """Pans as little as it can. If they do not all fit, the last one wins."""
        start = self._origin.copy()
        for rect in rects:
            there = rect.move(self._origin - start).inflate(self.width / 2, self.width / 2)
            self.pan((there.clamp(self.view).x - there.x, there.clamp(self.view).y - there.y))
        return self._origin != start
