"""What a move earns in a chain game that is played for points."""

from typing import NamedTuple


class Earned(NamedTuple):
    """The points of one move, by what they are for. They are all 0 before the first move."""

    chain: int = 0  # the card's place in its chain
    peak: int = 0
    clear: int = 0
    draw: int = 0  # below zero

    @property
    def total(self) -> int:
        return sum(self)
