"""A font that measures any string, so that no name or path can stop a screen from being laid out."""

import re

from pygame.font import Font

_REFUSED = re.compile("[\0\ud800-\udfff]")  # pygame raises on NUL, and on half of a surrogate pair.


def drawable(text: str) -> str:
    """The text, with a replacement character for each one that pygame refuses."""
    return _REFUSED.sub("\ufffd", text)


class TolerantFont(Font):
    def size(self, text: str, /) -> tuple[int, int]:  # type: ignore[override]
        return super().size(drawable(text))
