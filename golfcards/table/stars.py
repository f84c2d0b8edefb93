"""Draws a row of the Tour's stars."""

from golfcards.table.paint import courses
from golfcards.table.paint.canvas import Canvas


def lay_stars(canvas: Canvas, earned: int, count: int, side: int, midleft: tuple[int, int]) -> int:
    """Draws `count` stars, of which the first `earned` are gold. Returns the x at which the row ends."""
    x, y = midleft
    for at in range(count):
        star = canvas.painter.icon(courses.STAR if at < earned else courses.EMPTY_STAR, side)
        x = canvas.put(star, midleft=(x, y)).right
    return x
