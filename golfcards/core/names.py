"""How the people at a table are spoken of."""

from collections.abc import Sequence
from dataclasses import dataclass

from golfcards.core.details import Seat


@dataclass(frozen=True)
class Names:
    """A person who has given no name is "you", unless others share the screen."""

    seats: Sequence[Seat]

    def is_you(self, seat: int) -> bool:
        return self.seats[seat].is_unnamed and sum(each.is_person for each in self.seats) == 1

    def name(self, seat: int) -> str:
        if self.is_you(seat):
            return "You"
        return f"Player {seat + 1}" if self.seats[seat].is_unnamed else self.seats[seat].name

    def whose(self, seat: int) -> str:
        """To begin a sentence."""
        return "Your" if self.is_you(seat) else f"{self.name(seat)}’s"
