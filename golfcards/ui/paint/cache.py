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

    def peek(self, key: Hashable) -> Surface | None:
        return self._pictures.get(key)

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        picture = self._pictures.pop(key, None)
        if picture is None:
            picture = draw()
            self._used += _bytes(picture)
            while self._pictures and self._used > self.budget:
                self._used -= _bytes(self._pictures.pop(next(iter(self._pictures))))
        self._pictures[key] = picture
        return picture
