"""Buttons, as a scene or a screen asks for them."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from golfcards.core.hole import Move


@dataclass(frozen=True)
class Action:
    """A button that has no place yet."""

    key: str  # what the focus knows it by, whatever its label says
    label: str
    action: Callable[[], object]
    primary: bool = False
    moves: tuple[Move, ...] = ()  # what it plays, if it is a move of the game


@dataclass(frozen=True)
class PlacedAction:
    """A button on the felt."""

    action: Action
    rect: Rect
    enabled: bool = True
    chosen: bool = False  # what it opens is open
