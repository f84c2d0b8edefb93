"""Draws buttons, switches, sliders and the like with our own code, where pygame-gui is not used."""

from pygame import Rect

from golfcards.app.widgets.controls import Button, Picker, Slider, Stepper, Switch
from golfcards.table.paint import high_contrast, theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.painter import Painter

LABEL = theme.BODY - 1
_ARROW = 18  # units at each end of a stepper


def paint_control(canvas: Canvas, control: Button | Stepper, hovered: bool) -> None:
    if isinstance(control, Switch):
        _switch(canvas, control)
    elif isinstance(control, Slider):
        _slider(canvas, control)
    elif isinstance(control, Picker):
        _picker(canvas, control)
    else:
        _button(canvas, control, hovered)


def label_fits(painter: Painter, control: Button | Stepper) -> bool:
    """Whether the control's label fits at the usual type size. If not, we draw the label smaller."""
    return painter.width_of(control.label, LABEL, True) <= _room_for_label(painter, control, control.rect)


def _room_for_label(painter: Painter, control: Button | Stepper, rect: Rect) -> int:
    return rect.width - painter.px(2 * _ARROW if isinstance(control, Stepper) else 3)


def paint_arrows(canvas: Canvas, stepper: Stepper) -> None:
    rect, inset = stepper.rect, canvas.painter.px(12)
    colour = theme.IVORY if stepper.style == "felt" else theme.PENCIL
    canvas.text("◀", colour=colour, center=(rect.left + inset, rect.centery))
    canvas.text("▶", colour=colour, center=(rect.right - inset, rect.centery))


def paint_outline(canvas: Canvas, rect: Rect, style: str = "paper") -> None:
    """Draws the bold outline that a control has in high contrast."""
    if canvas.painter.high_contrast:
        line = 1 if style == "row" else high_contrast.OUTLINE_UNITS
        canvas.box(rect, None, theme.BUTTON_CORNER, high_contrast.outline(style), line)


def _button(canvas: Canvas, button: Button | Stepper, hovered: bool) -> None:
    look = theme.BUTTONS[button.style]
    if button.enabled:
        canvas.box(button.rect, look.hover if hovered else look.fill, theme.BUTTON_CORNER, look.edge)
        paint_outline(canvas, button.rect, button.style)
    else:
        canvas.box(button.rect, theme.DISABLED, theme.BUTTON_CORNER)
    if isinstance(button, Button) and button.face:
        canvas.include(button.face)
        return
    colour = look.text if button.enabled else look.disabled_text
    rect, gap = button.rect, canvas.painter.px(3)
    if isinstance(button, Button) and button.icon:
        icon = canvas.painter.icon(button.icon, rect.height - gap)
        left = rect.left + gap if button.label else rect.centerx - icon.width // 2
        right = canvas.put(icon, midleft=(left, rect.centery)).right
        rect = Rect(right, rect.top, rect.right - right - gap, rect.height)
    if button.style == "row":
        canvas.text(
            button.label, LABEL, colour, False, rect.width - 6 * gap, midleft=rect.move(3 * gap, 0).midleft
        )
    else:
        room = _room_for_label(canvas.painter, button, rect)
        canvas.text(button.label, LABEL, colour, True, room, center=rect.center)


def _switch(canvas: Canvas, switch: Switch) -> None:
    px = canvas.painter.px
    track = Rect(0, 0, px(48), px(26))
    track.midleft = switch.rect.midleft
    canvas.box(track, theme.GREEN if switch.on else theme.RULED, 13)
    canvas.dot((track.right - px(13) if switch.on else track.left + px(13), track.centery), 10, theme.IVORY)
    room = switch.rect.right - track.right - px(8)
    canvas.text(switch.label, LABEL, theme.INK, True, room, midleft=(track.right + px(8), track.centery))


def _cell(picker: Picker, at: int) -> Rect:
    rect, width = picker.rect, picker.rect.width / len(picker.labels)
    return Rect(rect.left + round(at * width), rect.top, round(width), rect.height)


def _picker(canvas: Canvas, picker: Picker) -> None:
    canvas.box(picker.rect, theme.BAND, theme.BUTTON_CORNER, theme.RULED)
    canvas.box(_cell(picker, picker.chosen), theme.GREEN, theme.BUTTON_CORNER)
    paint_outline(canvas, picker.rect)
    for at, label in enumerate(picker.labels):
        cell, colour = _cell(picker, at), theme.IVORY if at == picker.chosen else theme.INK
        canvas.text(label, LABEL, colour, True, cell.width - canvas.painter.px(6), center=cell.center)


def _slider(canvas: Canvas, slider: Slider) -> None:
    px = canvas.painter.px
    first, knob, last = (_cell(slider, at).centerx for at in (0, slider.chosen, len(slider.labels) - 1))
    for end, colour in ((last, theme.RULED), (knob, theme.GREEN)):
        canvas.box(Rect(first, slider.rect.centery - px(3), end - first, px(6)), colour, 3)
    canvas.dot((knob, slider.rect.centery), 10, theme.IVORY, theme.GREEN)
