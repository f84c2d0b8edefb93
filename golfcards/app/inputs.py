"""Sends each key and click to the widget, the focus or the screen that it is meant for."""

from typing import TYPE_CHECKING

import pygame
from pygame import Event

from golfcards.app import focus, keys
from golfcards.app.controls import Entry, Stepper
from golfcards.app.double_click_guard import ClickGuard

if TYPE_CHECKING:
    from golfcards.app.app import App

COMMAND = keys.COMMAND  # for screens, which get their keys from here
_REPEATING = {*focus.ARROWS, pygame.K_TAB, pygame.K_z, pygame.K_y, pygame.K_EQUALS, pygame.K_MINUS}
_LEAVING_A_FIELD = {pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F11}
_LEAVING_A_FIELD |= {pygame.K_RETURN, pygame.K_KP_ENTER}


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.guard = ClickGuard()
        self.by_keyboard = False  # the focus ring shows
        self.pointer = (0, 0)
        self._held: set[int] = set()
        self._in_shortcut = False  # the last key to go down was one, and is still down

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._key(keys.normalised(event))
            case pygame.KEYUP:
                self._held.discard(keys.normalised(event).key)
                self._in_shortcut = False
            case pygame.TEXTINPUT if not self._in_shortcut:  # On some layouts Ctrl+A types a letter too.
                self._app.widgets.handle(event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION | pygame.MOUSEWHEEL:
                self._mouse(event)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held.clear()
                self._in_shortcut = False
                self._app.top.interrupt()

    def _mouse(self, event: Event) -> None:
        app, screen = self._app, self._app.top
        self.pointer = getattr(event, "pos", self.pointer)
        control = None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.by_keyboard = False
            if not self.guard.allows(app.now, event.pos, app.painter.px(12)):
                return
            control = app.widgets.at(event.pos)
            if control and control.enabled and (screen.see_through or isinstance(control, Entry)):
                screen.focus = control.key
                app.widgets.focus(control.key)
        if not control:
            screen.on_pointer(event)
        if screen is app.top:
            app.widgets.handle(event)

    def _key(self, event: Event) -> None:
        app, screen, key = self._app, self._app.top, event.key
        stop, repeated = screen.focused(), key in self._held
        self._held.add(key)
        self._in_shortcut = keys.is_shortcut(event)
        quits = self._in_shortcut and key == pygame.K_q
        if isinstance(stop, Entry) and key not in _LEAVING_A_FIELD and not quits:
            app.widgets.handle(event)
        elif repeated and key not in _REPEATING:
            return
        elif key == pygame.K_F11:
            app.change_settings(fullscreen=not app.settings.fullscreen)
        elif key == pygame.K_F1:
            screen.on_rules()
        elif key == pygame.K_ESCAPE:
            screen.on_escape()
        elif key == pygame.K_m and not event.mod & COMMAND:
            app.change_settings(muted=not app.settings.muted)
            app.announce("Sound off" if app.settings.muted else "Sound on")
        elif quits:
            app.go.quit()
        elif not screen.on_key(event) and stop:
            self._navigate(event, stop)

    def _navigate(self, event: Event, stop: focus.Stop) -> None:
        screen, key = self._app.top, event.key
        if key not in (*focus.ARROWS, *focus.ACTIVATE, pygame.K_TAB):
            return
        self.by_keyboard = True
        if key in focus.ACTIVATE:
            if self.guard.allows(self._app.now, None, 0):
                screen.focus = stop.key
                stop.action()
        elif key == pygame.K_TAB:
            screen.move_focus(
                focus.following(screen.stops(), stop, -1 if event.mod & pygame.KMOD_SHIFT else 1)
            )
        elif isinstance(stop, Stepper) and focus.ARROWS[key][0]:
            screen.focus = stop.key
            stop.step(focus.ARROWS[key][0])
        else:
            screen.move_focus(focus.toward(screen.stops(), stop, focus.ARROWS[key]))
