"""Card pictures, drawn from their SVG at the size they are shown."""

import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from golfcards.core.cards import Card
from golfcards.table.assets import ASSETS
from golfcards.table.paint import shapes
from golfcards.table.paint.cache import PictureCache

ASPECT = 1.4
_FILE_SIZE = (250, 350)
CORNER = 0.072  # of the width
# Diamonds and clubs have inks of their own in the files.
# Warm and dark stay two families, for games in which colour counts.
_FOUR_COLOURS = {"#C22034": "#D9600B", "#1C1F27": "#173F8F"}
_UPSIDE_DOWN = '<g transform="translate(250 350) rotate(180)">{}</g>'
_FRAME_SHARE = 0.002  # seconds of a frame after which no picture is begun; a court card takes 6 ms
_LEAST_SHARE = 4  # cards that are worth a thread

_Kind = tuple[str, bool]  # a file, and whether it is in four colours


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
        self._last_size: dict[_Kind, shapes.Size] = {}
        self._stand_ins: dict[_Kind, Surface] = {}

    def new_frame(self) -> None:
        self._spent, self.rough = 0, False
        self.cache.new_frame()

    def _kind(self, card: Card | None, face: str) -> _Kind:
        return f"{face}/{card}" if card else f"backs/{self.back}", self.four_colour

    def picture(self, card: Card | None, face: str, size: shapes.Size, in_a_hurry: bool = False) -> Surface:
        """In a hurry, as during a resize, an earlier size may stand in for a few frames."""
        kind = self._kind(card, face)
        if in_a_hurry and self._spent > _FRAME_SHARE and (earlier := self._earlier(kind, size)):
            self.rough = True
            if kind not in self._stand_ins or self._stand_ins[kind].size != size:
                self._stand_ins[kind] = shapes.in_passing(earlier, size)
            return self._stand_ins[kind]
        self._stand_ins.pop(kind, None)
        self._last_size[kind] = size
        return self.cache.get((kind, size), lambda: self._timed(kind, size))

    def to_scale(self, card: Card | None, face: str, size: shapes.Size) -> Surface:
        """For a card that is changing size. Any picture that is at hand will do."""
        return self._earlier(self._kind(card, face), size) or self.picture(card, face, size)

    def _earlier(self, kind: _Kind, size: shapes.Size) -> Surface | None:
        """Only if there is none of this size."""
        return None if self.cache.peek((kind, size)) else self.cache.peek((kind, self._last_size.get(kind)))

    def prepare(self, cards: Iterable[tuple[Card | None, str, shapes.Size]]) -> None:
        """Draws at once those of these cards that were never drawn. The SVG renderer can use every core."""
        wanted = {(self._kind(card, face), size) for card, face, size in cards}
        waiting = [key for key in wanted if key[0] not in self._last_size]
        drawn: dict[tuple[_Kind, shapes.Size], Surface] = {}

        def work() -> None:
            with suppress(IndexError):
                while key := waiting.pop():
                    drawn[key] = _draw(*key)

        waiting.sort()  # The court cards come last, so these slow ones are begun first.
        count = min(os.cpu_count() or 1, len(waiting) // _LEAST_SHARE)
        helpers = [threading.Thread(target=work) for _ in range(count - 1)]
        for thread in helpers:
            thread.start()
        work()
        for thread in helpers:
            thread.join()
        for key in drawn:
            self.cache.get(key, partial(drawn.__getitem__, key))

    def _timed(self, kind: _Kind, size: shapes.Size) -> Surface:
        started = time.perf_counter()
        picture = _draw(kind, size)
        self._spent += time.perf_counter() - started
        return picture


@lru_cache(maxsize=3)
def _blank(outline: str, size: shapes.Size) -> Surface:
    """With a hairline, so that one card shows against another at any size."""
    picture = shapes.drawing(outline, size, _FILE_SIZE)
    picture.blit(shapes.box(size, round(size[0] * CORNER), None, "#4a3c1860", 1), (0, 0))
    return picture


def _draw(kind: _Kind, size: shapes.Size) -> Surface:
    name, four_colour = kind
    source = (ASSETS / "cards" / f"{name}.svg").read_text(encoding="utf-8")
    for ink, other in _FOUR_COLOURS.items() if four_colour else ():
        source = source.replace(ink, other)
    # Every file starts with the same blank card, a third of the work. It is drawn once for each size.
    start = source.index("<rect")
    end = source.index("/>", start) + 2
    picture = _blank(source[start:end], size).copy()
    head, rest = source[:start], source[end:].lstrip()
    # A court's figure comes next, and then the same upside down. Turning its picture is the quicker way.
    half, _, later = rest.partition("\n")
    if later.startswith(turned := _UPSIDE_DOWN.format(half)):
        figure = shapes.from_svg(f"{head}{half}</g></svg>", size)
        picture.blit(figure, (0, 0))
        picture.blit(pygame.transform.flip(figure, True, True), (0, 0))
        rest = later.removeprefix(turned)
    picture.blit(shapes.from_svg(head + rest, size), (0, 0))
    return picture
