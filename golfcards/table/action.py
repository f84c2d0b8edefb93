"""Buttons, as a scene or a screen asks for them."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from golfcards.core.hole import Move
from golfcards.core.messages import Words


class Action(NamedTuple):
    """A button that has no place yet."""

    key: str  # what the focus knows it by, whatever its label says
    label: Words
    action: Callable[[], object]
    primary: bool = False
    moves: tuple[Move, ...] = ()  # what it plays, if it is a move of the game


class PlacedAction(NamedTuple):
    """A button on the felt."""

    action: Action
    rect: Rect
    enabled: bool = True
    chosen: bool = False  # what it opens is open
