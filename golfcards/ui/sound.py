"""Sounds. The mixer is open only while they are needed, since an open one is never idle."""

import pygame

from golfcards.ui.assets import ASSETS
from golfcards.ui.quiet import quietly

_CLOSE_AFTER = 4.0  # seconds with no sound and no input


class Sounds:
    def __init__(self) -> None:
        self.queued: list[str] = []
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._available = True
        self._silence = 0.0

    def play(self, name: str) -> None:
        self.queued.append(name)

    def update(self, seconds: float, volume: float, active: bool) -> None:
        """Comes after the frame, so that opening the device never delays a move."""
        names, self.queued = set(self.queued), []
        self._silence = 0 if names or active else self._silence + seconds
        if names and volume and self._available:
            try:
                self._start(names, volume)
            except (pygame.error, OSError, NotImplementedError):
                self._available = False
        elif self._loaded and self._silence > _CLOSE_AFTER:
            self._loaded.clear()
            pygame.mixer.quit()

    def _start(self, names: set[str], volume: float) -> None:
        if not pygame.mixer.get_init():
            with quietly():
                pygame.mixer.init(44100, -16, 2, 1024)
        for name in names:
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._loaded[name].set_volume(volume**2)  # The ear hears ratios.
            self._loaded[name].play()
