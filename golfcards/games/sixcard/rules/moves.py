"""Six-card Golf's moves. Slots and columns count from 0 here, and from 1 in a move's text."""

from dataclasses import dataclass

from golfcards.core import hole
from golfcards.core.errors import MalformedMove, quoted

COLUMNS, SLOTS = 3, 6
PARTNER = (3, 4, 5, 0, 1, 2)  # for each slot, the other one of its column


@dataclass(frozen=True)
class Open(hole.Move):
    column: int

    def __str__(self) -> str:
        return f"open {self.column + 1}"


@dataclass(frozen=True)
class Flip(hole.Move):
    slot: int

    def __str__(self) -> str:
        return f"flip {self.slot + 1}"


@dataclass(frozen=True)
class Draw(hole.Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Take(hole.Move):
    is_half_a_decision = True

    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True)
class Swap(hole.Move):
    slot: int

    def __str__(self) -> str:
        return f"swap {self.slot + 1}"


@dataclass(frozen=True)
class Discard(hole.Move):
    def __str__(self) -> str:
        return "discard"


Move = Open | Flip | Draw | Take | Swap | Discard

EVERY_MOVE: tuple[Move, ...] = (
    *map(Open, range(COLUMNS)),
    *map(Flip, range(SLOTS)),
    Draw(),
    Take(),
    *map(Swap, range(SLOTS)),
    Discard(),
)
_BY_TEXT = {str(move): move for move in EVERY_MOVE}


def parse_move(text: str) -> Move:
    if text not in _BY_TEXT:
        raise MalformedMove(
            f"{quoted(text)} is not a move. The moves are 'open <1-3>', 'flip <1-6>', 'draw', 'take', "
            "'swap <1-6>' and 'discard'."
        )
    return _BY_TEXT[text]
