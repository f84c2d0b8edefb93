"""Card pictures, drawn from their SVG at the size they are shown."""

import time

import pygame
from pygame import Rect, Surface

from golfcards.rules.cards import Card
from golfcards.ui.assets import ASSETS
from golfcards.ui.paint import shapes
from golfcards.ui.paint.cache import PictureCache

ASPECT = 1.4
CORNER = 0.072  # of the width
# Diamonds and clubs have inks of their own in the files. Warm and dark stay two families, for Bouquet.
_FOUR_COLOURS = {"#C22034": "#D9600B", "#1C1F27": "#173F8F"}
_FRAME_SHARE = 0.010  # seconds of one frame that may go into new pictures


def card_rect(width: float, **anchor: tuple[float, float]) -> Rect:
    rect = Rect(0, 0, int(width), round(int(width) * ASPECT))
    for name, (x, y) in anchor.items():
        setattr(rect, name, (round(x), round(y)))
    return rect


class CardArt:
    def __init__(self) -> None:
        self.four_colour = False
        self.back = "claret"
        self.rough = False  # this frame showed a scaled stand-in, so another frame is needed
        self.cache = PictureCache(0)
        self._spent = 0.0
        self._last_size: dict[tuple[str, bool], shapes.Size] = {}

    def new_frame(self) -> None:
        self._spent, self.rough = 0, False

    def picture(self, card: Card | None, face: str, size: shapes.Size, in_a_hurry: bool = False) -> Surface:
        """In a hurry, as during a resize, an earlier size may stand in for a frame or two."""
        name = f"{face}/{card}" if card else f"backs/{self.back}"
        kind = name, self.four_colour
        if in_a_hurry and self._spent > _FRAME_SHARE and not self.cache.peek((kind, size)):
            earlier = self.cache.peek((kind, self._last_size.get(kind)))
            if earlier:
                self.rough = True
                return pygame.transform.smoothscale(earlier, size)
        self._last_size[kind] = size
        return self.cache.get((kind, size), lambda: self._draw(name, size))

    def _draw(self, name: str, size: shapes.Size) -> Surface:
        started = time.perf_counter()
        source = (ASSETS / "cards" / f"{name}.svg").read_text(encoding="utf-8")
        if self.four_colour:
            for ink, other in _FOUR_COLOURS.items():
                source = source.replace(ink, other)
        picture = shapes.from_svg(source, size)
        # A hairline, so that one card shows against another at any size.
        picture.blit(shapes.box(size, round(size[0] * CORNER), None, "#4a3c1860", 1), (0, 0))
        self._spent += time.perf_counter() - started
        return picture
