"""The slider of the replay screen, which runs over a hole's moves and marks those with a coach's remark."""

from collections.abc import Mapping
from math import inf

from pygame import Rect

from golfcards.app.screens import remarks
from golfcards.core.coaching import Assessment
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas

_MARK_PITCH, _MARK_REACH = 28, 9  # units


class Track:
    """The replay screen's slider, which runs over the `length` moves of a hole and has its knob at move `at`.

    `marks` holds the coach's judgements by move number. Each is drawn as a small sign on the slider.
    """

    def __init__(
        self, canvas: Canvas, rect: Rect, at: int, length: int, marks: Mapping[int, Assessment]
    ) -> None:
        self._canvas, self._px, self.rect = canvas, canvas.painter.px, rect
        self._at, self._length, self._marks = at, length, marks

    def draw(self) -> None:
        canvas, rect = self._canvas, self.rect
        rail = Rect(rect.left, rect.centery - self._px(3), rect.width, self._px(6))
        canvas.box(rail, "#ffffff40", 3)
        canvas.dot((self._x_of(self._at), rail.centery), 9, theme.GOLD)
        for at, x in self._mark_places().items():
            size = theme.BODY if at == self._at else theme.SMALL - 2
            remarks.sign(canvas, self._marks[at].grade, size, center=(x, rect.centery))

    @property
    def target(self) -> Rect:
        return self.rect.inflate(self._px(20), self._px(6))

    def is_hit(self, position: tuple[int, int]) -> bool:
        return self.target.collidepoint(position)

    def move_at(self, x: int) -> int:
        """The number of the move to show after a click on the slider at this x.

        A click on one of the coach's marks gives exactly that mark's move, however close together the moves
        lie.
        """
        near = (at for at, place in self._mark_places().items() if abs(place - x) < self._px(_MARK_REACH))
        return next(near, round((x - self.rect.left) / self.rect.width * self._length))

    def _x_of(self, at: int) -> float:
        return self.rect.left + self.rect.width * at / max(self._length, 1)

    def _mark_places(self) -> dict[int, float]:
        """The x at which to draw each of the coach's marks, by move number, spread so that none overlap.

        If they do not all fit, the mark of the current move and those of the costliest decisions are kept.
        """
        gap = self._px(_MARK_PITCH)
        by_cost = sorted(self._marks, key=lambda at: (at != self._at, -self._marks[at].loss))
        places, edge = {}, -inf
        for at in sorted(by_cost[: self.rect.width // gap + 1]):
            places[at] = edge = max(self._x_of(at), edge + gap)
        edge = self.rect.right + gap
        for at in reversed(places):
            places[at] = edge = min(places[at], edge - gap)
        return places
