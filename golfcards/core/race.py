"""What a player may know of the opponent's progress on the same deal, while the hole is in play."""

from typing import Generic, NamedTuple, TypeVar

from golfcards.core.details import Seat
from golfcards.core.hole import Move, View

V = TypeVar("V", bound=View)


class Race(NamedTuple, Generic[V]):
    """The two players' ways through one deal. None of it depends on a card that the player has not seen."""

    opponent: Seat
    own: tuple[V, ...]  # from the deal until now
    theirs: tuple[V, ...]  # from the deal, for as long as they show only cards that the player has seen
    their_next: Move | None  # from the last of those, if it has been chosen
