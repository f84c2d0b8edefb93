"""Flourishes that mean nothing to the game, and end by themselves."""

import math
import random
from dataclasses import dataclass
from typing import Protocol

import pygame
from pygame import Rect, Surface

from golfcards.table.paint import theme
from golfcards.table.sprites import ease


class Effect(Protocol):
    age: float

    @property
    def life(self) -> float: ...

    def draw(self, surface: Surface) -> None: ...


@dataclass
class Bloom:
    """A flower that opens over its card. A negative age is a delay."""

    picture: Surface
    centre: tuple[int, int]
    age: float
    life: float = 0.55

    def draw(self, surface: Surface) -> None:
        if self.age > 0:
            share = ease(self.age / 0.3)
            picture = pygame.transform.rotozoom(self.picture, 70 * (1 - share), max(share, 0.05))
            picture.set_alpha(round(255 * min((self.life - self.age) / 0.15, 1)))
            surface.blit(picture, picture.get_rect(center=self.centre))


@dataclass
class Flash:
    """An icon that pops up, to draw the eye, and fades."""

    picture: Surface
    centre: tuple[int, int]
    age: float = 0
    life: float = 0.8

    def draw(self, surface: Surface) -> None:
        picture = pygame.transform.smoothscale_by(self.picture, 0.4 + 0.6 * ease(self.age / 0.2))
        picture.set_alpha(round(255 * min((self.life - self.age) / 0.25, 1)))
        surface.blit(picture, picture.get_rect(center=self.centre))


class Confetti:
    life = 3.2

    def __init__(self, area: Rect, seed: int = 0) -> None:
        self.age = 0.0
        self._area = area
        draw = random.Random(seed).random
        self._scraps = [(draw(), draw(), draw()) for _ in range(140)]

    def draw(self, surface: Surface) -> None:
        area, colours = self._area, (theme.GOLD, theme.IVORY, theme.ROSE, "#8fd16b")
        size = area.height / 90
        for number, (across, late, phase) in enumerate(self._scraps):
            turn = self.age * (4 + 4 * phase) + phase * 7
            x = area.left + across * area.width + math.sin(turn / 2) * size * 3
            y = area.top + (self.age - late * 1.2) * area.height * (0.55 + 0.3 * phase)
            if area.top < y < area.bottom:
                along = pygame.Vector2(size, 0).rotate_rad(turn / 3)
                side = along.rotate(90) * 0.6 * math.sin(turn)
                corners = [pygame.Vector2(x, y) + each for each in (along, side, -along, -side)]
                pygame.draw.polygon(surface, colours[number % 4], corners)
