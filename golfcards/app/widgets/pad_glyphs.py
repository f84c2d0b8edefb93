"""Draws a controller's buttons as each kind of pad marks them."""

from collections.abc import Sequence

from pygame import Rect

from golfcards.app.input.pad_table import LABELS, STEPS, Press
from golfcards.table.paint import shapes, theme
from golfcards.table.paint.canvas import Canvas, Point

SIDE = 18  # units
_DARK = "#101c18"
_FACES = (Press.A, Press.B, Press.X, Press.Y)
_XBOX_COLOURS = dict(zip(_FACES, ("#8ff08a", "#ff9c94", "#8fc4ff", "#ffdc6a"), strict=True))
# Each is a path in a box of 100 by 100, with its colour.
_SHAPES = {
    Press.A: ("M33 33L67 67M67 33L33 67", "#9db8ff"),
    Press.B: ("M28 50A22 22 0 1 0 72 50A22 22 0 1 0 28 50", "#ff9c94"),
    Press.X: ("M32 32H68V68H32Z", "#ffa8dc"),
    Press.Y: ("M50 26L72 65H28Z", "#6fe6c4"),
    Press.START: ("M31 34H69M31 50H69M31 66H69", theme.IVORY),
    Press.VIEW: ("M28 54V32H56M43 47H72V69H43Z", theme.IVORY),
    **dict.fromkeys(STEPS, ("M41 22H59V41H78V59H59V78H41V59H22V41H41Z", theme.IVORY)),
}
_LEANS = {Press.LEAN_LEFT: "R ←↑↓→", Press.LEAN_UP: "R ↑↓"}  # the right stick, any way or up and down
_CREATE = "M50 30V62M28 38L35 62M72 38L65 62", theme.IVORY  # PlayStation's, in the place of View


def lay_glyph(canvas: Canvas, kind: str, press: Press, **anchor: Point) -> Rect:
    """Draws one button of this kind of pad."""
    painter, side = canvas.painter, canvas.painter.px(SIDE)
    label = _LEANS.get(press) or LABELS[kind].get(press)
    if label:
        colour = _XBOX_COLOURS.get(press, theme.IVORY) if kind == "xbox" else theme.IVORY
        mark = painter.text(label, 12, colour, True)
        side = max(side, mark.height)
    else:
        path, colour = _CREATE if (kind, press) == ("playstation", Press.VIEW) else _SHAPES[press]
        body = f'<path d="{path}" {shapes.paint(None, colour, 8)}/>'
        mark = painter.drawing(body, (side, side), (100, 100))
    is_shoulder = press in (Press.LB, Press.RB, Press.LT, Press.RT)
    width = max(side, mark.width + painter.px(9)) if label else side
    corner = side // 4 if is_shoulder else side // 2
    rect = canvas.put(painter.box((width, side), corner, _DARK, theme.MIST, max(painter.px(1), 1)), **anchor)
    canvas.put(mark, center=rect.center)
    return rect


def lay_glyphs(canvas: Canvas, kind: str, presses: Sequence[Press], midleft: Point) -> None:
    """Draws buttons in a row, with a plus sign after the trigger that is held for the next one."""
    (x, y), gap = midleft, canvas.painter.px(4)
    for press in presses:
        x = lay_glyph(canvas, kind, press, midleft=(x, y)).right + gap
        if press == Press.RT:
            x = canvas.text("+", theme.SMALL, theme.GREEN, True, midleft=(x, y)).right + gap
