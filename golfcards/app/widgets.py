"""Shows the top screen's controls, and hands them the mouse."""

from collections.abc import Hashable, Sequence
from typing import Any

import pygame
from pygame import Event, Rect, Surface

from golfcards.app.controls import Button, Control, Entry, Stepper, activate
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.painter import Painter


class Widgets:
    """Menus and dialogs get pygame-gui's widgets, unless the screen paints its buttons.

    pygame-gui takes a quarter of a frame to make a button, and a table's change with every move. It also
    translates labels, so it can't show a player's name. And no launch has to wait for it to load.
    """

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._room = theme.SMALLEST_WINDOW, 1.0
        self._gui: Any = None  # GuiWidgets, from the first menu or dialog on
        self._controls: Sequence[Control] = ()
        self._painted: list[Button | Stepper] = []
        self._picture: tuple[Hashable, Canvas] | None = None  # with the key of the button under the mouse
        self._held: Hashable = None  # the key of the painted button that the mouse went down on

    def fit(self, size: tuple[int, int], density: float) -> None:
        self._room = size, density
        self.show([])
        if self._gui:
            self._gui.fit(size, density)

    def show(self, controls: Sequence[Control], painted: bool = False) -> None:
        self._controls, self._picture = controls, None
        self._painted = [each for each in controls if painted and not isinstance(each, Entry)]
        if not self._painted:
            self._held = None
        if controls and not painted and not self._gui:
            from golfcards.app.gui_widgets import GuiWidgets

            self._gui = GuiWidgets(self._painter)
            self._gui.fit(*self._room)
        if self._gui:
            self._gui.show([] if painted else controls)

    def at(self, position: tuple[int, int]) -> Control | None:
        return next((each for each in self._controls if each.rect.collidepoint(position)), None)

    def focus(self, key: Hashable) -> None:
        """Gives the caret to the field with this key, if there is one."""
        if self._gui:
            self._gui.focus(key)

    def handle(self, event: Event) -> None:
        if not self._painted:
            if self._gui:
                self._gui.handle(event)
        elif getattr(event, "button", None) == pygame.BUTTON_LEFT:
            self._click(event)

    def _click(self, event: Event) -> None:
        under = next((each for each in self._painted if each.rect.collidepoint(event.pos)), None)
        held, self._held = self._held, None
        if not (under and under.enabled):
            return
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._held = under.key
        elif held == under.key:
            activate(under, event.pos)

    def draw(self, surface: Surface, seconds: float, pointer: tuple[int, int]) -> None:
        if self._gui and not self._painted:
            self._gui.draw(surface, seconds)
        hovered = next((each.key for each in self._painted if each.rect.collidepoint(pointer)), None)
        if not self._picture or self._picture[0] != hovered:
            self._picture = hovered, self._paint(hovered)
        self._picture[1].draw(surface)

    def _paint(self, hovered: Hashable) -> Canvas:
        canvas = Canvas(self._painter)
        for button in self._painted:
            paint_button(canvas, button, button.key == hovered)
        for stepper in (each for each in self._controls if isinstance(each, Stepper)):
            rect, inset = stepper.rect, self._painter.px(12)
            colour = theme.IVORY if stepper.style == "felt" else theme.PENCIL
            canvas.text("◀", colour=colour, center=(rect.left + inset, rect.centery))
            canvas.text("▶", colour=colour, center=(rect.right - inset, rect.centery))
        return canvas


def paint_button(canvas: Canvas, button: Button | Stepper, hovered: bool) -> None:
    look = theme.BUTTONS[button.style]
    if button.enabled:
        canvas.box(button.rect, look.hover if hovered else look.fill, theme.BUTTON_CORNER, look.edge)
    else:
        canvas.box(button.rect, theme.DISABLED, theme.BUTTON_CORNER)
    colour = look.text if button.enabled else look.disabled_text
    rect, gap = button.rect, canvas.painter.px(3)
    if isinstance(button, Button) and button.icon:
        icon = canvas.painter.icon(button.icon, rect.height - gap)
        left = rect.left + gap if button.label else rect.centerx - icon.width // 2
        right = canvas.put(icon, midleft=(left, rect.centery)).right
        rect = Rect(right, rect.top, rect.right - right - gap, rect.height)
    canvas.text(button.label, theme.BODY - 1, colour, True, rect.width - gap, center=rect.center)
