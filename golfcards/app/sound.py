"""Sounds. The mixer is open only while they are needed, since an open one is never idle."""

from contextlib import suppress

import pygame

from golfcards.app.silence_stderr import stderr_silenced
from golfcards.table.assets import ASSETS

_CLOSE_AFTER = 4.0  # seconds with no sound and no input
_RETRY_AFTER = 5.0  # seconds; looking for a device that is not there can be slow


class Sounds:
    def __init__(self) -> None:
        self.queued: list[str] = []
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._until_retry = 0.0
        self._silence = 0.0

    def play(self, name: str) -> None:
        self.queued.append(name)

    def update(self, seconds: float, volume: float, active: bool) -> None:
        """Comes after the frame, so that opening the device never delays a move."""
        names, self.queued = set(self.queued), []
        self._silence = 0 if names or active else self._silence + seconds
        self._until_retry = max(self._until_retry - seconds, 0)
        if names and volume and not self._until_retry:
            try:
                self._start(names, volume)
            except (pygame.error, OSError, NotImplementedError):
                self._until_retry = _RETRY_AFTER
                self._close()
        elif self._loaded and self._silence > _CLOSE_AFTER:
            self._close()

    def _close(self) -> None:
        self._loaded.clear()
        with suppress(NotImplementedError):  # pygame may have been built without a mixer.
            pygame.mixer.quit()

    def _start(self, names: set[str], volume: float) -> None:
        if not pygame.mixer.get_init():
            with stderr_silenced():
                pygame.mixer.init(44100, -16, 2, 1024)
        for name in names:
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._loaded[name].set_volume(volume**2)  # The ear hears ratios.
            self._loaded[name].play()
