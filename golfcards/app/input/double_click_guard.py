"""Keeps a click that was meant for one screen from landing on the next."""

import math

_DOUBLE_CLICK = 0.35  # seconds
_PAUSE = 0.4


class ClickGuard:
    def __init__(self) -> None:
        self._deaf_until = 0.0
        self._last: tuple[float, tuple[int, int] | None] = (-math.inf, None)
        self._changed = False

    def hold(self, now: float) -> None:
        """Starts ignoring clicks and Enter until there is a short gap in them.

        This keeps a player who is making quick moves from pressing something that has only just appeared.
        """
        self._deaf_until = now + _PAUSE

    def screen_changed(self) -> None:
        """Notes a change of screen, so that the second half of a double click is ignored."""
        self._changed = True

    def allows(self, now: float, position: tuple[int, int] | None, reach: float) -> bool:
        """Whether a click or key press should be acted on, rather than ignored as an accident.

        `position` is None for a key. Two quick clicks less than `reach` pixels apart are a double click.
        """
        if now < self._deaf_until:
            self._deaf_until = max(self._deaf_until, now + _PAUSE * 0.75)
            return False
        then, there = self._last
        again = position and there and now - then < _DOUBLE_CLICK and math.dist(position, there) < reach
        if self._changed and again:
            return False
        self._last, self._changed = (now, position), False
        return True
