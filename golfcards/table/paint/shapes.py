"""Renders smooth shapes at any size, through pygame's SVG renderer, since its own drawing is jagged."""

import io
import math
import random

import pygame
from pygame import Surface

from golfcards.table.assets import ASSETS
from golfcards.table.paint.theme import Colour

Size = tuple[int, int]
_SMOOTHED_UP_TO = 160  # pixels of height


def from_svg(source: str, size: Size) -> Surface:
    size = max(size[0], 1), max(size[1], 1)
    picture = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()
    if picture.size == size:
        return picture
    # The renderer keeps the aspect, and may come out a pixel short.
    exact = Surface(size, pygame.SRCALPHA)
    exact.blit(picture, (0, 0))
    return exact


def from_asset(name: str, size: Size) -> Surface:
    return from_svg((ASSETS / f"{name}.svg").read_text(encoding="utf-8"), size)


def in_passing(picture: Surface, size: Size) -> Surface:
    """Scales a picture quickly, for brief use in an animation.

    A large picture is not smoothed, since that would be slow.
    """
    scale = pygame.transform.scale if size[1] > _SMOOTHED_UP_TO else pygame.transform.smoothscale
    return scale(picture, size)


def drawing(body: str, size: Size, box: Size | None = None) -> Surface:
    """Renders SVG elements, given in pixels or else in the coordinates of `box`."""
    width, height = box or (max(size[0], 1), max(size[1], 1))
    head = f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
    return from_svg(f'{head}<g stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>', size)


def paint(fill: Colour | None = None, stroke: Colour | None = None, width: float = 1) -> str:
    """The SVG attributes for a fill and a stroke. A colour may end in an alpha."""

    def part(name: str, colour: Colour | None) -> str:
        if colour is None:
            return f'{name}="none"'
        return f'{name}="{colour[:7]}" {name}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'

    return f'{part("fill", fill)} {part("stroke", stroke)} stroke-width="{width}"'


def _stretched(tile: Surface, corner: int, size: Size) -> Surface:
    """Enlarges a small tile, keeping its corners and stretching its middle.

    That is quicker than drawing it large.
    """
    if tile.size == size:
        return tile

    def spans(small: int, large: int) -> list[tuple[int, int, int, int]]:
        if small == large:
            return [(0, small, 0, large)]
        middle = corner, 1, corner, large - 2 * corner
        return [(0, corner, 0, corner), middle, (corner + 1, corner, large - corner, corner)]

    picture = Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in spans(tile.width, size[0]):
        for y, height, to_y, to_height in spans(tile.height, size[1]):
            piece, place = tile.subsurface(x, y, width, height), (to_x, to_y, to_width, to_height)
            pygame.transform.scale(piece, (to_width, to_height), picture.subsurface(place))
    return picture


def box(size: Size, radius: int, fill: Colour | None, stroke: Colour | None = None, line: int = 0) -> Surface:
    size, corner = (max(size[0], 1), max(size[1], 1)), max(radius, line) + 1
    width, height = (min(side, 2 * corner + 1) for side in size)
    place = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}"'
    body = f'<rect {place} rx="{max(radius - line / 2, 0)}" {paint(fill, stroke, line)}/>'
    return _stretched(drawing(body, (width, height)), corner, size)


def glow(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    """Renders a blurred box, for a shadow or a glow. It is larger by `blur` on every side."""
    corner = radius + 2 * blur
    full = size[0] + 2 * blur, size[1] + 2 * blur
    width, height = (min(side, 2 * corner + 1) for side in full)
    tile = Surface((width, height), pygame.SRCALPHA)
    tile.fill(colour[:7] + "00")
    pygame.draw.rect(tile, colour, tile.get_rect().inflate(-2 * blur, -2 * blur), border_radius=radius)
    for _ in range(2):
        tile = pygame.transform.box_blur(tile, max(blur // 2, 1))
    return _stretched(tile, corner, full)


def felt(size: Size, colour: Colour) -> Surface:
    base, side = pygame.Color(colour), 33
    light = Surface((side, side))
    for x in range(side):
        for y in range(side):
            away = math.hypot(x / (side - 1) - 0.5, y / (side - 1) - 0.45)
            light.set_at((x, y), base.lerp("black", min(away**2 * 1.05, 1)))
    cloth = pygame.transform.smoothscale(light, size)
    # A fine grain, which also hides the steps of the vignette.
    grain = pygame.image.frombytes(random.Random(1).randbytes(128 * 128), (128, 128), "P")
    grain.set_palette([(value % 7,) * 3 for value in range(256)])
    grain = grain.convert(cloth)
    for x in range(0, size[0], grain.width):
        for y in range(0, size[1], grain.height):
            cloth.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return cloth
