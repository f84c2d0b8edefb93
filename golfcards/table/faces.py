"""Draws a player's face, or a bot's face and level, beside a name."""

from golfcards.core.club import member_at
from golfcards.core.details import Seat, face_picture
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas

_LEVEL_DISC = 14  # units


def lay_face(canvas: Canvas, seat: Seat, left: int, middle: int, side: int) -> int:
    """Draws the portrait of a seat's player, if there is one. Returns the x at which the name can start."""
    if seat.face:
        face = canvas.put(canvas.painter.icon(face_picture(seat.face), side), midleft=(left, middle))
        return face.right + canvas.painter.px(3)
    if seat.is_person:
        return left
    member, painter = member_at(seat.level_number), canvas.painter
    face = canvas.put(painter.icon(member.face, side), midleft=(left, middle))
    across = painter.px(_LEVEL_DISC)
    disc = painter.box((across, across), across // 2, theme.IVORY, member.colour, painter.px(1.5))
    at = canvas.put(disc, bottomright=(face.right + across // 3, face.bottom))
    canvas.text(str(member.level), theme.SMALL - 2, theme.INK, True, center=at.center)
    return at.right + painter.px(3)
