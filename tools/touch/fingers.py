"""A driver that has fingers in place of a mouse."""

import pygame
from pygame import Event

from tools.driver import Driver, Position


class Fingers(Driver):
    """Makes each of the driver's clicks and drags with a finger."""

    _is_down = False

    def finger(self, kind: int, position: Position, number: int = 0) -> None:
        """Lands, moves or lifts one finger. `kind` is FINGERDOWN, FINGERMOTION or FINGERUP."""
        x, y = (at / (side - 1) for at, side in zip(position, self.stage.area.size, strict=True))
        self.step(Event(kind, touch_id=1, finger_id=number, x=x, y=y))

    def move(self, position: Position) -> None:
        if self._is_down:
            self.finger(pygame.FINGERMOTION, position)

    def down(self, position: Position) -> None:
        self._is_down = True
        self.finger(pygame.FINGERDOWN, position)

    def up(self, position: Position) -> None:
        self._is_down = False
        self.finger(pygame.FINGERUP, position)

    def two_fingers(self, start: tuple[Position, Position], end: tuple[Position, Position]) -> None:
        """Lands two fingers, slides them together in small steps, and lifts them."""
        for number, position in enumerate(start):
            self.finger(pygame.FINGERDOWN, position, number)
        for tenth in range(1, 11):
            for number in (0, 1):
                x, y = pygame.Vector2(start[number]).lerp(end[number], tenth / 10)
                self.finger(pygame.FINGERMOTION, (round(x), round(y)), number)
        for number, position in enumerate(end):
            self.finger(pygame.FINGERUP, position, number)

    def pinch(self, about: Position, before: int, after: int) -> None:
        """Pinches, with each finger so many pixels from the middle before and after."""
        x, y = about
        self.two_fingers(((x - before, y), (x + before, y)), ((x - after, y), (x + after, y)))
