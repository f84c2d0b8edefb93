"""Sends each key and click to the widget, the focus or the screen that it is meant for."""

from collections.abc import Callable

import pygame
from pygame import Event

from golfcards.app.input import focus, keys
from golfcards.app.screen import Stage
from golfcards.app.widgets.controls import Entry, Stepper
from golfcards.app.widgets.widgets import Widgets
from golfcards.table.arrows import ARROWS

_REPEATING = {*ARROWS, pygame.K_TAB, pygame.K_z, pygame.K_y, pygame.K_EQUALS, pygame.K_MINUS}
_LEAVING_A_FIELD = {pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F11}
_LEAVING_A_FIELD |= {pygame.K_RETURN, pygame.K_KP_ENTER}


class Inputs:
    def __init__(self, stage: Stage, widgets: Widgets, ask_to_quit: Callable[[], None]) -> None:
        self._stage, self._widgets, self._ask_to_quit = stage, widgets, ask_to_quit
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
                self._widgets.handle(event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION | pygame.MOUSEWHEEL:
                self._mouse(event)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held.clear()
                self._in_shortcut = False
                self._stage.top.interrupt()

    def _mouse(self, event: Event) -> None:
        stage, screen = self._stage, self._stage.top
        stage.pointer = getattr(event, "pos", stage.pointer)
        control = None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._stage.by_keyboard = False
            if not self._stage.guard.allows(stage.now, event.pos, stage.painter.px(12)):
                return
            control = self._widgets.at(event.pos)
            if control and control.enabled and (screen.see_through or isinstance(control, Entry)):
                screen.focus = control.key
                self._widgets.focus(control.key)
        if not control:
            screen.on_pointer(event)
        if screen is stage.top:
            self._widgets.handle(event)

    def _key(self, event: Event) -> None:
        stage, screen, key = self._stage, self._stage.top, event.key
        stop, repeated = screen.focused(), key in self._held
        self._held.add(key)
        self._in_shortcut = keys.is_shortcut(event)
        quits = self._in_shortcut and key == pygame.K_q
        if isinstance(stop, Entry) and key not in _LEAVING_A_FIELD and not quits:
            self._widgets.handle(event)
        elif repeated and key not in _REPEATING:
            return
        elif key == pygame.K_F11:
            stage.change_settings(fullscreen=not stage.settings.fullscreen)
        elif key == pygame.K_F1:
            screen.on_rules()
        elif key == pygame.K_ESCAPE:
            screen.on_escape()
        elif key == pygame.K_m and not event.mod & keys.COMMAND:
            stage.change_settings(muted=not stage.settings.muted)
            stage.announce("Sound off" if stage.settings.muted else "Sound on")
        elif quits:
            self._ask_to_quit()
        elif not screen.on_key(event) and stop:
            self._navigate(event, stop)

    def _navigate(self, event: Event, stop: focus.Stop) -> None:
        screen, key = self._stage.top, event.key
        if key not in (*ARROWS, *focus.ACTIVATE, pygame.K_TAB):
            return
        self._stage.by_keyboard = True
        if key in focus.ACTIVATE:
            if self._stage.guard.allows(self._stage.now, None, 0):
                screen.focus = stop.key
                stop.action()
        elif key == pygame.K_TAB:
            screen.move_focus(
                focus.following(screen.stops(), stop, -1 if event.mod & pygame.KMOD_SHIFT else 1)
            )
        elif isinstance(stop, Stepper) and ARROWS[key][0]:
            screen.focus = stop.key
            stop.step(ARROWS[key][0])
        else:
            screen.move_focus(focus.toward(screen.stops(), stop, ARROWS[key]))
