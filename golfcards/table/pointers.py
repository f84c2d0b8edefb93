"""Draws the marks with which a hint or a lesson points at a move.

The marks are frames around places on the table, and an arrow from one frame to another.
"""

from collections.abc import Sequence

from pygame import Rect, Vector2

from golfcards.core.messages import Words
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.painter import Painter

_TINT = "#3cc8ff48"  # A frame alone is lost among gold ones.
_WORSE_TINT = "#ff785a38"
_EDGE = "#06202c"  # so that it shows on cards too


def _leaving(rect: Rect, toward: Vector2) -> Vector2:
    """The point where a line from the middle of the rectangle, in this direction, crosses its side."""
    return rect.center + toward / max(abs(toward.x) / rect.width, abs(toward.y) / rect.height) / 2


def point_at(rects: Sequence[Rect], arrow: bool, painter: Painter) -> tuple[Canvas, Canvas]:
    """Draws a frame around each rectangle and, if `arrow` is set and there are two, an arrow between them.

    Returns two canvases. The first has the arrow, and goes under the cards so that it hides no card's rank.
    The second has the frames.
    """
    under, canvas, grow = Canvas(painter), Canvas(painter), painter.px(8)
    frames = [rect.inflate(grow, grow) for rect in rects]
    for frame in frames:
        canvas.box(frame.inflate(2, 2), None, 10, _EDGE, 5)
        canvas.box(frame, _TINT, 9, theme.POINTER, 3.5)
    if arrow and len(frames) == 2 and not frames[0].inflate(5 * grow, 5 * grow).colliderect(frames[1]):
        way = (Vector2(frames[1].center) - frames[0].center).normalize()
        start, tip = _leaving(frames[0], way), _leaving(frames[1].inflate(grow, grow), -way)
        left, right = (tip - way.rotate(turn) * painter.px(14) for turn in (28, -28))
        points = [(point.x, point.y) for point in (start, tip, left, tip, right)]
        under.path(points, _EDGE, 5.5)
        under.path(points, theme.POINTER, 3)
    return under, canvas


def compare(
    canvas: Canvas,
    good: Sequence[Rect],
    bad: Sequence[Rect],
    labels: tuple[Words, Words],
    things: Sequence[Rect],
) -> None:
    """Marks a worse move for comparison with a good one: frames the worse move's places, and labels both.

    Each label lies where it hides least of the two moves, the other label, and `things` such as cards.
    """
    px = canvas.painter.px
    own = [rect for rect in bad if rect not in good]
    for rect in own:
        frame = rect.inflate(px(8), px(8))
        canvas.box(frame.inflate(2, 2), None, 10, _EDGE, 5)
        canvas.box(frame, _WORSE_TINT, 9, theme.WORSE, 3.5)
    labelled = [each for each in good if each not in bad][-1:] or list(good[-1:])
    tops = (Rect(each.topleft, (each.width, each.height // 3)) for each in things)
    taken = [*things, *tops, *good, *own]  # A card's top counts twice, since its index is there.
    for rects, label, colour in ((labelled, labels[0], theme.POINTER), (own[-1:], labels[1], theme.WORSE)):
        for rect in rects:
            tag = canvas.painter.pill(label, colour, theme.INK).get_rect()
            place = min(_places_around(rect, tag, px(10)), key=lambda each: _overlap(each, taken))
            taken.append(canvas.pill(label, colour, theme.INK, center=place.center))


def _places_around(rect: Rect, tag: Rect, gap: int) -> list[Rect]:
    """Where a tag may lie: below or above the rectangle, or off a corner of a very small one."""
    below, above = (tag.move_to(center=(rect.centerx, y)) for y in (rect.bottom + gap, rect.top - gap))
    if rect.height > 2 * tag.height:
        return [below, above]
    return [each.move(way * (tag.width // 2 + gap), 0) for way in (0, 1, -1) for each in (below, above)]


def _overlap(tag: Rect, rects: Sequence[Rect]) -> int:
    return sum(part.width * part.height for part in map(tag.clip, rects))
