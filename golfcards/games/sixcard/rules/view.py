"""What one seat knows of a Six-card hole."""

from dataclasses import dataclass
from typing import Literal

from golfcards.core import hole as base
from golfcards.core.cards import Card, Cards
from golfcards.games.sixcard.rules.options import Options

# opening: turn up two cards. pick: draw or take. drawn, taken: swap or discard. flip: owed after a discard.
Phase = Literal["opening", "pick", "drawn", "taken", "flip"]


@dataclass(frozen=True)
class Event:
    """A past move, as the whole table saw it."""

    seat: int
    move: str
    card: Card | None = None  # the card taken, swapped in, discarded or flipped; never a card just drawn
    replaced: Card | None = None  # the card that a swap put on the discard pile
    reshuffled: bool = False  # the discard pile then became the new stock


@dataclass(frozen=True)
class View(base.View):
    options: Options
    grids: tuple[tuple[Card | None, ...], ...]
    discard: Card | None
    held: Card | None
    stock: int
    pile: Cards  # the whole discard pile, top card last
    phase: Phase
    out: int | None  # the seat that went out; the others are then on their last turn
    turns: int  # finished turns, of all players together
    history: tuple[Event, ...]

    @property
    def may_take(self) -> bool:
        return self.out is None or self.options.last_turn == "either"

    @property
    def may_pass(self) -> bool:
        return self.may_take and self.options.after_take == "either"

    def legal_moves(self) -> list[str]:
        if self.seat_to_move != self.seat:
            return []
        if self.phase == "opening" and self.options.opening == "column":
            return ["open 1", "open 2", "open 3"]
        if self.phase in ("opening", "flip"):
            return [f"flip {slot}" for slot, card in enumerate(self.grids[self.seat], 1) if card is None]
        if self.phase == "pick":
            return ["draw", "take"] if self.may_take else ["draw"]
        swaps = [f"swap {slot}" for slot in range(1, 7)]
        return [*swaps, "discard"] if self.phase == "drawn" or self.may_pass else swaps
