"""Draws the paper scorecard, with golf's circles for good holes and squares for bad ones."""

from pygame import Rect

from golfcards.core.messages import Text
from golfcards.core.phrases import ordinal
from golfcards.core.scorecard import Mark, Scorecard
from golfcards.core.text import number
from golfcards.table.faces import lay_face
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas

PLACE_WIDTH = 32  # units, before a name


def draw_scorecard(
    card: Scorecard, canvas: Canvas, rect: Rect, holes: range, name_width: int, size: float = theme.BODY
) -> None:
    px = canvas.painter.px
    height, total_width = rect.height / (len(card.rows) + 1), px(size * 3.2)
    width = (rect.width - name_width - total_width) / len(holes)
    centres = {hole: rect.left + name_width + (at + 0.5) * width for at, hole in enumerate(holes)}
    canvas.box(Rect(rect.topleft, (rect.width, height)), theme.GREEN, 5)
    if card.current in holes and card.holes > 1:
        left = centres[card.current] - width / 2
        canvas.box(Rect(left, rect.top + height, width, rect.height - height), theme.BAND)
    y, total_x = rect.top + height / 2, rect.right - total_width / 2
    canvas.text(card.heading, size - 2, theme.IVORY, True, midleft=(rect.left + px(7), y))
    canvas.text(Text("Total"), size - 2, theme.IVORY, True, center=(total_x, y))
    for hole, x in centres.items():
        canvas.text(str(hole + 1), size - 2, theme.IVORY, True, center=(x, y))
    side = round(min(width - px(2), height - px(4), px(size * 1.9)))
    for row in card.rows:
        y += height
        colour = theme.GREEN if row.leads else theme.INK
        canvas.box(Rect(rect.left, y + height / 2 - 1, rect.width, max(px(1), 1)), theme.RULED)
        left = rect.left + px(7)
        if row.place:
            canvas.text(
                ordinal(row.place),
                size - 2,
                theme.GREEN if row.leads else theme.PENCIL,
                True,
                px(PLACE_WIDTH - 2),
                midleft=(left, y),
            )
            left += px(PLACE_WIDTH)
        if row.member:
            left = lay_face(canvas, row.member, left - px(4), round(y), min(round(height), px(30)))
        canvas.text(
            row.name, size, colour, row.leads, rect.left + name_width - px(3) - left, midleft=(left, y)
        )
        if row.total is not None:
            canvas.text(number(row.total), size, colour, True, center=(total_x, y))
        for hole in holes[: max(len(row.scores) - holes.start, 0)]:
            canvas.text(number(row.scores[hole]), size, width=side - px(3), center=(centres[hole], y))
            if hole < len(row.marks) and row.marks[hole]:
                radius, ink = (side // 2, theme.GREEN) if row.marks[hole] is Mark.GOOD else (1, theme.RED)
                mark = canvas.painter.box((side, side), radius, None, ink, px(1.4))
                canvas.put(mark, center=(centres[hole], y))
                if row.marks[hole] is Mark.WORSE:
                    inner = canvas.painter.box((side - px(5), side - px(5)), radius, None, ink, px(1))
                    canvas.put(inner, center=(centres[hole], y))
