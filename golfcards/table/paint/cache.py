"""Keeps drawn pictures up to a number of bytes, so that memory stays flat however long the program runs."""

from collections.abc import Callable, Hashable

from pygame import Surface


def _bytes(picture: Surface) -> int:
    return picture.width * picture.height * 4


class PictureCache:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._pictures: dict[Hashable, Surface] = {}  # the one used last comes last
        self._used = 0
        self._in_frame: set[Hashable] = set()
        self._in_last_frame: set[Hashable] = set()

    def new_frame(self) -> None:
        """Tells the cache that a new frame starts.

        The cache keeps the pictures used in this frame and the last, even if they exceed its memory limit.
        """
        self._in_last_frame, self._in_frame = self._in_frame, set()

    def peek(self, key: Hashable) -> Surface | None:
        return self._pictures.get(key)

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        picture = self._pictures.pop(key, None)
        if picture is None:
            picture = draw()
            self._used += _bytes(picture)
            self._make_room()
        self._in_frame.add(key)
        self._pictures[key] = picture
        return picture

    def _make_room(self) -> None:
        while self._pictures and self._used > self.budget:
            oldest = next(iter(self._pictures))
            if oldest in self._in_frame or oldest in self._in_last_frame:
                return
            self._used -= _bytes(self._pictures.pop(oldest))
