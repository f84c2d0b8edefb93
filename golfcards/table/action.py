"""The buttons that a scene or a table asks for."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from golfcards.core.hole import Move
from golfcards.core.messages import Words


class Action(NamedTuple):
    """A button's label and what it does, before it is given a place on the screen."""

    key: str  # what the focus knows it by, whatever its label says
    label: Words
    action: Callable[[], object]
    primary: bool = False
    moves: tuple[Move, ...] = ()  # what it plays, if it is a move of the game


class PlacedAction(NamedTuple):
    """A button that a scene has placed on the felt itself, rather than in the bar."""

    action: Action
    rect: Rect
    enabled: bool = True
    chosen: bool = False  # what it opens is open
