"""What one seat knows of a Six-card hole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from golfcards.core import hole
from golfcards.core.cards import Card, Cards
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Move, Open, Swap, Take, moves_on
from golfcards.games.sixcard.rules.options import Options

TURN_LIMIT = 40  # each; if nobody is out by then, the hole ends

# opening: turn up cards. pick: draw, take or knock.
# drawn, taken: swap or discard. flip: owed after a discard.
Phase = Literal["opening", "pick", "drawn", "taken", "flip"]
# Who knows a card of a grid. Only with peeking is a face-down card known: to its owner, or to everybody.
Sight = Literal["nobody", "owner", "everybody", "face up"]
Grids = tuple[tuple[Card | None, ...], ...]


@dataclass(frozen=True)
class Event:
    """A past move, as one seat saw it."""

    seat: int
    move: Move
    card: Card | None = None  # the card taken, swapped in, discarded or flipped; never a card just drawn
    replaced: Card | None = None  # the card that a swap put on the discard pile
    reshuffled: bool = False  # the discard pile then became the new stock
    secret: bool = False  # `card` went into the grid face down, and only this player has seen it


def as_seen_by(
    seat: int | None, grids: Grids, sight: Sequence[Sequence[Sight]], history: tuple[Event, ...]
) -> tuple[Grids, tuple[Event, ...]]:
    """The grids and the history without what this seat has not seen. None is an onlooker."""

    def known(owner: int, to: Sight) -> bool:
        return owner == seat if to == "owner" else to != "nobody"

    return (
        tuple(
            tuple(card if known(owner, to) else None for card, to in zip(grid, sight[owner], strict=True))
            for owner, grid in enumerate(grids)
        ),
        tuple(replace(each, card=None) if each.secret and each.seat != seat else each for each in history),
    )


@dataclass(frozen=True)
class View(hole.View):
    options: Options
    grids: Grids  # the cards that this seat knows, face up or not
    sight: tuple[tuple[Sight, ...], ...]
    discard: Card | None
    held: Card | None
    stock: int
    pile: Cards  # the whole discard pile, top card last
    phase: Phase
    out: int | None  # the seat that went out; the others are then on their last turn
    turns: int  # finished turns, of all players together
    history: tuple[Event, ...]

    @property
    def visible_cards(self) -> Cards:
        in_grids = (card for grid in self.grids for card in grid)
        return tuple(filter(None, (*in_grids, *self.pile, self.held)))

    @property
    def may_take(self) -> bool:
        return self.out is None or self.options.last_turn == "either"

    @property
    def may_pass(self) -> bool:
        return self.may_take and self.options.after_take == "either"

    @property
    def may_discard(self) -> bool:
        return self.refusal(Discard()) is None

    def _phase_allows(self) -> tuple[tuple[type[Move], ...], str]:
        """The kinds of move that fit this point of the turn, and what to say of any other."""
        match self.phase:
            case "opening" if self.options.opening == "column":
                return (Open,), "First turn up one of your columns."
            case "opening":
                return (
                    Flip,
                ), f"First turn up any {'two' if self.options.shape.rows == 2 else 'three'} of your cards."
            case "flip":
                return (Flip,), "After a discard you must turn up one of your face-down cards."
            case "pick":
                return (Draw, Take, Knock), "A turn starts with a card from the stock or the discard pile."
        return (Swap, Discard), "You hold a card: swap it into your grid or discard it."

    def refusal(self, move: Move) -> str | None:
        """Why this seat may not make the move on its turn; None if it may. All legality is decided here."""
        kinds, demand = self._phase_allows()
        if not isinstance(move, kinds):
            return demand
        match move:
            case Flip(slot) if self.grids[self.seat][slot] is not None:
                return "That card is already face up."
            case Knock() if not self.options.knock:
                return "These rules have no knocking."
            case Knock() if self.out is not None:
                return "Somebody is out already, so nobody can knock."
            case Take() if not self.may_take:
                return "On the last turn you may draw only from the stock."
            case Discard() if self.phase == "taken" and not self.may_pass:
                return "A card taken from the discard pile must be swapped in."
        return None

    def moves(self) -> list[Move]:
        if self.seat_to_move != self.seat:
            return []
        return [move for move in moves_on(self.options.shape) if self.refusal(move) is None]

    def concealed(self) -> Self:
        """What everybody at the table may see of it."""
        grids, history = as_seen_by(None, self.grids, self.sight, self.history)
        return replace(self, grids=grids, history=history, held=self.held if self.phase == "taken" else None)
