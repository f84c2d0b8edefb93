"""The one event loop, and the stack of screens that it drives."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, Rect, Surface

from golfcards.app import overlays
from golfcards.app.controls import Entry, Widgets
from golfcards.app.inputs import Inputs
from golfcards.app.memory import economise
from golfcards.app.navigator import Navigator
from golfcards.app.screen import Screen
from golfcards.app.sound import Sounds
from golfcards.app.window import Window
from golfcards.session.thinker import Thinker
from golfcards.storage.settings import Settings
from golfcards.storage.store import Store
from golfcards.table.paint.painter import Painter

_FRAME, _DOZE = 1 / 60, 0.05  # seconds. event.wait() is no help: it polls, at 4% of a core.
_AWAKE = 1.0  # after any input, the next is looked for at the full rate for this long
_REDRAW = 0.15  # and pygame-gui needs a few frames to show a change
_CHORES = 1.0


class App:
    def __init__(self, store: Store, thinker: Thinker | None = None) -> None:
        economise()
        self.store = store
        self.thinker = thinker or Thinker()
        self.window = Window(store.settings)
        self.painter = Painter()
        self.widgets = Widgets(self.painter)
        self.sounds = Sounds()
        self.inputs = Inputs(self)
        self.go = Navigator(self)
        self.screens: list[Screen] = []
        self.area = Rect()
        self.now = 0.0
        self.running = True
        self._stirred = self._chores_done = 0.0
        self._announcement = "", 0.0
        self._banner_drawn = ""
        self._fit()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self.window.set_fullscreen(self.settings.fullscreen)
        self.painter.fit(self.window.surface.size, self.window.density, self.settings)
        for screen in self.screens:
            screen.stale = True

    def announce(self, words: str) -> None:
        self._announcement = words, self.now + 2

    def open(self, screen: Screen) -> None:
        """Puts a screen on top of the others."""
        if self.screens:
            self.top.interrupt()
        self.screens.append(screen)
        self._top_changed()

    def close(self, screen: Screen) -> None:
        """Takes a screen away, with any that it opened."""
        if screen in self.screens[1:]:
            del self.screens[self.screens.index(screen) :]
            self._top_changed()

    def switch(self, screen: Screen) -> None:
        self.screens = [screen]
        self._top_changed()

    def _top_changed(self) -> None:
        self.thinker.cancel()
        self.inputs.guard.screen_changed()
        self.widgets.show([])
        self.top.stale = True

    @property
    def _visible(self) -> list[Screen]:
        """The top screen, and the table beneath it if it is a dialog."""
        solid = [screen for screen in self.screens if not screen.see_through][-1:]
        return [*solid, self.top] if self.top.see_through else solid

    @property
    def _room(self) -> tuple[tuple[int, int], float, bool]:
        """What every layout depends on: the size, the density, and whether the warning strip shows."""
        return self.window.surface.size, self.window.density, bool(self.store.trouble)

    def _fit(self) -> None:
        self._fitted = size, density, warning = self._room
        self.painter.fit(size, density, self.settings)
        self.widgets.fit(size, density)
        strip = self.painter.px(overlays.STRIP) if warning else 0
        self.area = Rect(0, 0, size[0], size[1] - strip)
        for screen in self.screens:
            screen.on_resize()

    def _settle(self) -> bool:
        """Brings the layout up to date, so that the next event meets what the last one did."""
        if self._room != self._fitted:
            self._fit()
        stale = [screen for screen in self._visible if screen.stale]
        for screen in stale:
            screen.rearrange()
        if self.top in stale:
            self.widgets.show(self.top.controls)
        return bool(stale)

    def _handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.go.quit()
        elif event.type == pygame.DROPFILE:
            self.go.files.open(Path(event.file))
        else:
            self.window.notice(event)
            self.inputs.handle(self.window.in_pixels(event))

    def step(self, events: Iterable[Event], seconds: float, draw: bool = True) -> bool:
        """One turn of the loop. False if nothing is going on, so that the loop may doze."""
        self.now += seconds
        moving = self._settle()
        for event in events:
            self._stirred = self.now
            self._handle(event)
            self._settle()
            self._give_caret()
        self.thinker.poll()
        if self.now - self._chores_done > _CHORES:
            self._do_chores()
        moving |= self._update(seconds)
        if self._settle() or moving or self._banner_drawn != self.banner:
            self._stirred, self._banner_drawn = self.now, self.banner
            self._give_caret()
        caret_blinks = isinstance(self.top.focused(), Entry) if self.top.see_through else False
        if draw and (self.now - self._stirred < _REDRAW or self.painter.cards.rough or caret_blinks):
            self.draw(self.window.surface, seconds)
            self.window.flip()
        awake = self.now - self._stirred < _AWAKE
        self.sounds.update(seconds, 0 if self.settings.muted else self.settings.volume / 100, awake)
        return awake or self.thinker.busy

    def _update(self, seconds: float) -> bool:
        """Lays out before each update, since a chore, an answer or another update may change the screens."""
        moving = False
        for screen in self._visible:
            moving |= self._settle()
            if screen in self._visible:
                moving |= screen.update(seconds)
        return moving

    def _give_caret(self) -> None:
        stop = self.top.focused()
        self.widgets.focus(stop.key if stop else None)

    def _do_chores(self) -> None:
        self._chores_done = self.now
        self.store.flush()  # It also notices files that have changed behind our back.
        self._remember_window()
        while (request := self.store.instance.take_request()) is not None:
            self.window.come_forward()
            self.go.follow(request)
            self._stirred = self.now
            self._settle()
        self.go.tell_notices()

    def _remember_window(self) -> None:
        self.store.change_settings(**self.window.to_remember())

    @property
    def banner(self) -> str:
        if self.store.trouble:
            return f"Not saved: {self.store.trouble}. Saving resumes as soon as it can."
        words, until = self._announcement
        return words if self.now < until else ""

    def draw(self, surface: Surface, seconds: float = 0) -> None:
        painter = self.painter
        painter.new_frame()
        surface.blit(painter.felt, (0, 0))
        for screen in self._visible:
            if screen.see_through:
                overlays.dim(surface, painter, self.area)
            screen.draw(surface)
        self.widgets.draw(surface, seconds)
        if self.inputs.by_keyboard and (stop := self.top.focused()):
            overlays.focus_ring(surface, painter, stop.rect)
        if self.banner:
            (overlays.warning_strip if self.store.trouble else overlays.announcement)(
                surface, painter, self.banner
            )

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            started = time.perf_counter()
            try:
                busy = self.step(pygame.event.get(), started - last)
            except Exception:
                busy = True
                self.go.crash()
            last = started
            time.sleep(max(_FRAME - (time.perf_counter() - started), 0.001) if busy else _DOZE)

    def shut_down(self) -> None:
        self.thinker.close()
        self._remember_window()
        self.store.flush()
        self.store.instance.release()
        self.window.system.destroy()
