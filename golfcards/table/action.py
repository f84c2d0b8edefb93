"""A button that has no place yet."""

from collections.abc import Callable
from dataclasses import dataclass

from golfcards.core.hole import Move


@dataclass(frozen=True)
class Action:
    key: str  # what the focus knows it by, whatever its label says
    label: str
    action: Callable[[], object]
    primary: bool = False
    moves: tuple[Move, ...] = ()  # what it plays, if it is a move of the game
