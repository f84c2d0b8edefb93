"""What every game provides: a GameSpec entry, an immutable Hole, and a View of it for each seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Protocol, Self

from golfcards.core.cards import Cards
from golfcards.core.options import Options

# Puts a pile in a new order. The match supplies it, so that holes stay pure and every order is stored.
Shuffle = Callable[[Cards], Cards]


@dataclass(frozen=True)
class View:
    """Only what one seat may know. A hidden card is absent, and so is the deal number."""

    seat: int
    seat_to_move: int | None  # None when the hole is over
    hole: int  # from 0
    totals: tuple[int, ...]  # over the holes before this one

    def legal_moves(self) -> list[str]:
        """The moves of this seat: none unless it is to move."""
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        return {each.name: _plain(getattr(self, each.name)) for each in fields(self)}


def _plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value


class Hole(Protocol):
    """One deal at one moment, secrets included."""

    @property
    def seat_to_move(self) -> int | None: ...

    def play(self, move: str, shuffle: Shuffle) -> Self:
        """The hole after the move. Raises MalformedMove or IllegalMove."""

    def scores(self) -> tuple[int, ...]:
        """Each seat's score, once the hole is over."""

    def view(self, seat: int, hole: int, totals: tuple[int, ...]) -> View: ...

    def cards(self) -> Cards:
        """Every card of the deal, wherever it lies."""


@dataclass(frozen=True)
class GameSpec:
    name: str
    title: str
    options: type[Options]
    lowest_wins: bool
    deck: Callable[[Any, int], Cards]  # the options and a deal number give a deck order
    deal: Callable[[Any, int, Cards], Hole]  # the options, the hole's index and a deck order give a hole
    hole_word: str = "hole"  # what players call one deal of a match

    def winners(self, totals: Sequence[int]) -> list[int]:
        best = min(totals) if self.lowest_wins else max(totals)
        return [seat for seat, total in enumerate(totals) if total == best]
