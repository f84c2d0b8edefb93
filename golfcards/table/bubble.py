"""A speech bubble with its speaker's face, and the search for a place where it covers nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from golfcards.core.messages import Words
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.painter import Painter

_PADDING, _STEP = 6, 8  # units
_FACE_OF_SIZE = 3  # times the type's size
# From the best to the last resort: the type's size, and the width in units at which it wraps.
_SHAPES = ((15, 190), (13, 130), (13, 330), (12, 90), (12, 220))
SMALLEST_SIZE = _SHAPES[-1][0]


class Bubble(NamedTuple):
    rect: Rect
    size: float  # of the type
    wrap: int  # pixels


def _free_place(
    size: tuple[int, int], room: Rect, taken: Sequence[Rect], near: Rect, step: int
) -> Rect | None:
    places = (
        Rect((x, y), size)
        for x in range(room.left, room.right - size[0] + 1, step)
        for y in range(room.top, room.bottom - size[1] + 1, step)
    )
    free = (place for place in places if place.collidelist(taken) < 0)
    return min(free, key=lambda place: _distance(place, near), default=None)


def _distance(one: Rect, other: Rect) -> int:
    return abs(one.centerx - other.centerx) + abs(one.centery - other.centery)


def place_bubble(
    painter: Painter, words: Words, room: Rect, taken: Sequence[Rect], near: Rect
) -> Bubble | None:
    """A bubble for these words in `room`, as close to `near` as it can be, and clear of what is `taken`."""
    px = painter.px
    growths = sorted({painter.text_scale, (painter.text_scale + 1) / 2, 1}, reverse=True)
    for size, wrap in ((size * by, wrap * by) for by in growths for size, wrap in _SHAPES):
        text, face = painter.text(words, size, theme.INK, wrap=px(wrap)), px(size * _FACE_OF_SIZE)
        outer = face + text.width + px(2.5 * _PADDING), max(face, text.height) + px(_PADDING)
        if rect := _free_place(outer, room, taken, near, px(_STEP)):
            return Bubble(rect, size, px(wrap))
    return None


def draw_bubble(canvas: Canvas, bubble: Bubble, words: Words, picture: str) -> None:
    px, rect = canvas.painter.px, bubble.rect
    canvas.box(rect, theme.PAPER, 14)
    icon = canvas.painter.icon(picture, px(bubble.size * _FACE_OF_SIZE))
    face = canvas.put(icon, midleft=(rect.left + px(_PADDING / 2), rect.centery))
    canvas.paragraph(words, bubble.wrap, bubble.size, midleft=(face.right + px(_PADDING), rect.centery))
