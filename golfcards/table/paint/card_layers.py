"""Draws one card from the SVG files that tools/art writes.

A card is up to three layers: the blank card, half of a court's figure, and the rest of its face or back.
They are separate files for speed. The blank is a third of the work, and is drawn once for each size. The
half figure is drawn once, and its picture is turned for the other half.
"""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from golfcards.table.assets import ASSETS
from golfcards.table.paint import shapes

CORNER = 0.072  # the radius of a card's corners, as a share of its width
_FOLDER = ASSETS / "cards"
# Diamonds and clubs have inks of their own in the files.
# Warm and dark stay two families, for games in which colour counts.
_FOUR_COLOURS = {"#C22034": "#B85300", "#1C1F27": "#173F8F"}
_STRONG = {
    "#FCF8EC": "#FFFFFF",
    **dict.fromkeys(("#C22033", "#C22034"), "#A80016"),
    **dict.fromkeys(("#1C1F26", "#1C1F27", "#BDB39A"), "#000000"),
}


def draw_card(name: str, size: shapes.Size, four_colour: bool = False, strong: bool = False) -> Surface:
    """The picture of a face such as "standard/KH", or of a back such as "backs/navy"."""
    picture = _blank(size, strong).copy()
    inks = (_STRONG if strong else {}) | (_FOUR_COLOURS if four_colour else {})
    if (half := _FOLDER / f"{name}-half.svg").exists():
        figure = _layer(half, size, inks)
        picture.blit(figure, (0, 0))
        picture.blit(pygame.transform.flip(figure, True, True), (0, 0))
    picture.blit(_layer(_FOLDER / f"{name}.svg", size, inks), (0, 0))
    return picture


@lru_cache(maxsize=3)
def _blank(size: shapes.Size, strong: bool) -> Surface:
    """A card with nothing on it. It has a hairline, so that one card shows against another at any size."""
    picture = _layer(_FOLDER / "blank.svg", size, _STRONG if strong else {})
    picture.blit(shapes.box(size, round(size[0] * CORNER), None, "#4a3c1860", 1), (0, 0))
    return picture


def _layer(file: Path, size: shapes.Size, inks: dict[str, str]) -> Surface:
    source = file.read_text(encoding="utf-8")
    for ink, other in inks.items():
        source = source.replace(ink, other)
    return shapes.from_svg(source, size)
