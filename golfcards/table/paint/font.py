"""A font that measures any string, so that no name or path can stop a screen from being laid out."""

import re
from pathlib import Path

from pygame.font import Font

_REFUSED = re.compile("[\0\ud800-\udfff]")  # pygame raises on NUL, and on half of a surrogate pair.
_MOST_REMEMBERED = 500  # strings


def drawable(text: str) -> str:
    """The text, with a replacement character for each one that pygame refuses."""
    return _REFUSED.sub("\ufffd", text)


class TolerantFont(Font):
    """It remembers what it has measured, since each layout of a screen measures much the same words."""

    def __init__(self, file: Path, pixels: int) -> None:
        super().__init__(file, pixels)
        self._sizes: dict[str, tuple[int, int]] = {}

    def size(self, text: str, /) -> tuple[int, int]:  # type: ignore[override]
        if text not in self._sizes:
            if len(self._sizes) >= _MOST_REMEMBERED:
                self._sizes.clear()
            self._sizes[text] = super().size(drawable(text))
        return self._sizes[text]
