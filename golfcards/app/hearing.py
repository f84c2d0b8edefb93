"""Waits for a screen reader, and loads what serves one only when it comes."""

from typing import Any

import pygame
from pygame import Event

from golfcards.app.platform.screen_reader import READER_ASKS, READER_CAME, READER_LEFT, ReaderLink
from golfcards.app.screen import Stage

_WINDOW_EVENTS = pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST, pygame.WINDOWMOVED, pygame.WINDOWRESIZED


class Hearing:
    def __init__(self, stage: Stage, window: pygame.Window) -> None:
        self._stage, self._window = stage, window
        self._link: ReaderLink | None = None
        self._listener: Any = None  # a Listener, while a reader is there

    def connect(self) -> None:
        """Makes the window known to screen readers, unless it is already."""
        self._link = self._link or ReaderLink(self._window)

    def listen(self, publish: Any) -> None:
        """Starts to give each new tree to `publish`."""
        from golfcards.app.access.listener import Listener

        self._listener = Listener(self._stage, publish)
        self._set_heard(True)

    def _set_heard(self, is_heard: bool) -> None:
        stage = self._stage
        stage.is_heard, stage.reading_commands = is_heard, self._listener.commands() if is_heard else {}
        stage.by_keyboard |= is_heard
        for screen in stage.screens:
            screen.stale = True

    def notice(self, event: Event) -> None:
        if not self._link:
            return
        if event.type == READER_CAME:
            self.listen(self._link.publish)
        elif event.type == READER_LEFT:
            self._listener = None
            self._set_heard(False)
        elif event.type == READER_ASKS and self._listener:
            self._listener.obey(event.action, event.node)
        elif event.type in _WINDOW_EVENTS:
            self._link.follow_window()

    def update(self) -> None:
        if self._listener:
            self._listener.update()
