"""Short animations, such as confetti, which are only decoration and end by themselves."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import pygame
from pygame import Rect, Surface

from golfcards.table.paint import theme
from golfcards.table.paint.frame import Frame
from golfcards.table.paint.theme import Colour
from golfcards.table.sprites import ease


class Effect(Protocol):
    age: float

    @property
    def life(self) -> float: ...

    def draw(self, frame: Frame) -> None: ...


@dataclass
class Bloom:
    """The animation of a flower opening over a card. It does not start while `age` is negative."""

    picture: Surface
    centre: tuple[int, int]
    age: float
    life: float = 0.55

    def draw(self, frame: Frame) -> None:
        if self.age > 0:
            share = ease(self.age / 0.3)
            picture = pygame.transform.rotozoom(self.picture, 70 * (1 - share), max(share, 0.05))
            picture.set_alpha(round(255 * min((self.life - self.age) / 0.15, 1)))
            frame.put(picture, picture.get_rect(center=self.centre))


@dataclass
class Flash:
    """The animation of an icon that pops up, to draw the eye, and fades."""

    picture: Surface
    centre: tuple[int, int]
    age: float = 0
    life: float = 0.8

    def draw(self, frame: Frame) -> None:
        picture = pygame.transform.smoothscale_by(self.picture, 0.4 + 0.6 * ease(self.age / 0.2))
        picture.set_alpha(round(255 * min((self.life - self.age) / 0.25, 1)))
        frame.put(picture, picture.get_rect(center=self.centre))


class Confetti:
    """The animation of confetti, shot from both lower corners, which slows and then flutters down."""

    life = 3.6
    _COLOURS = (theme.GOLD, theme.IVORY, theme.ROSE, "#8fd16b", theme.POINTER)
    _DRAG = 2.6  # how fast a scrap loses its speed, for each second

    def __init__(self, area: Rect, seed: int = 0, scraps: int = 320) -> None:
        self.age = 0.0
        self._area = area
        draw = random.Random(seed).random
        self._scraps = [(draw(), draw(), draw(), draw()) for _ in range(scraps)]

    def draw(self, frame: Frame) -> None:
        frame.call(self._scatter, self._area)

    def _scatter(self, surface: Surface) -> None:
        area = self._area
        size = area.height / 62 * min((self.life - self.age) / 0.5, 1)
        for number, (across, up, late, phase) in enumerate(self._scraps):
            if (age := self.age - late * 0.6) <= 0:
                continue
            flown, turn = 1 - math.exp(-self._DRAG * age), age * (5 + 5 * phase) + phase * 7
            inward = across * flown * area.width * 0.7 + math.sin(turn / 2) * size
            height = (0.45 + 0.85 * up) * flown - age * (0.2 + 0.14 * phase)
            if 0 < height < 1:
                x = area.left + inward if number % 2 else area.right - inward
                centre = pygame.Vector2(x, area.bottom - height * area.height)
                along = pygame.Vector2(size, 0).rotate_rad(turn / 3)
                side = along.rotate(90) * 0.65 * math.sin(turn)
                corners = [centre + each for each in (along, side, -along, -side)]
                pygame.draw.polygon(surface, self._COLOURS[number % len(self._COLOURS)], corners)


class Burst:
    """The animation of sparks that fly out from the edge of a card, and leave its face clear.

    `reach` is how far the fastest fly, in card widths.
    """

    def __init__(self, card: Rect, count: int, reach: float, colours: Sequence[Colour], seed: int) -> None:
        self.age, self.life = 0.0, 0.35 + 0.2 * reach
        self._card, self._reach, self._colours = card, reach * card.width, colours
        draw = random.Random(seed).random
        self._sparks = [(360 * (at + draw()) / count, 0.3 + 0.7 * draw()) for at in range(count)]

    def draw(self, frame: Frame) -> None:
        frame.call(self._scatter, self._card.inflate(2.2 * self._reach, 2.2 * self._reach))

    def _scatter(self, surface: Surface) -> None:
        card, share = self._card, self.age / self.life
        size = (card.width / 40 + self._reach / 55) * (1 - share**2)
        for number, (angle, speed) in enumerate(self._sparks):
            way = pygame.Vector2(1, 0).rotate(angle)
            to_edge = 0.5 / max(abs(way.x) / card.width, abs(way.y) / card.height)
            tail = card.center + way * (to_edge + self._reach * speed * ease(share) * 0.9)
            middle, side = tail + way * size * 2.5, way.rotate(90) * size * 0.6
            corners = [tail, middle + side, middle + way * size, middle - side]
            pygame.draw.polygon(surface, self._colours[number % len(self._colours)], corners)


@dataclass
class Rise:
    """The animation of a tag, such as the points that a card earns, which floats up and fades."""

    picture: Surface
    centre: tuple[int, int]
    height: int
    age: float = 0
    life: float = 0.8

    def draw(self, frame: Frame) -> None:
        picture = self.picture.copy()
        picture.set_alpha(round(255 * min((self.life - self.age) / 0.25, 1)))
        rect = picture.get_rect(center=self.centre).move(0, -self.height * ease(self.age / self.life))
        frame.put(picture, rect.clamp(frame.whole))
