"""Chooses which button or card gets the keyboard's focus next, on Tab or an arrow key.

It is done here because pygame-gui's buttons have no keyboard focus of their own.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Protocol

from pygame import Rect

from golfcards.core.messages import Words


class Stop(Protocol):
    """A button, a card or anything else on a screen that can have the keyboard's focus."""

    @property
    def key(self) -> Hashable: ...
    @property
    def name(self) -> Words: ...
    @property
    def rect(self) -> Rect: ...
    @property
    def action(self) -> Callable[[], object]: ...


def following(stops: Sequence[Stop], current: Stop, step: int) -> Stop:
    keys = [stop.key for stop in stops]
    return stops[(keys.index(current.key) + step) % len(stops)]


def toward(stops: Sequence[Stop], current: Stop, direction: tuple[int, int]) -> Stop:
    """The card or button to move the keyboard's focus to, from `current` in this direction.

    One that is straight ahead is preferred to a nearer one that is off to the side.
    """
    here = current.rect

    def ahead(stop: Stop) -> int:
        return (stop.rect.centerx - here.centerx) * direction[0] + (
            stop.rect.centery - here.centery
        ) * direction[1]

    def cost(stop: Stop) -> float:
        there = stop.rect
        if direction[0]:
            gap, aside = max(there.top - here.bottom, here.top - there.bottom), there.centery - here.centery
        else:
            gap, aside = max(there.left - here.right, here.left - there.right), there.centerx - here.centerx
        return ahead(stop) + 4 * max(gap, 0) + abs(aside) * (1 if direction[0] else 0.3)

    return min((stop for stop in stops if ahead(stop) > 2), key=cost, default=current)
