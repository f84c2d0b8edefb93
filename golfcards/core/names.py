"""What to call the players at a table."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from golfcards.core.details import Seat, guest_seat
from golfcards.core.messages import Text, Words, shown


def _from_first_letter(name: str) -> str:
    """The name from its first letter or digit on, or the whole name if it has neither."""
    return "".join(dropwhile(lambda each: not each.isalnum(), name)) or name


class Names(NamedTuple):
    """Gives each seat's name for display.

    A person who has entered no name is called "You", unless other people play at the same screen.
    """

    seats: Sequence[Seat]

    def is_you(self, seat: int) -> bool:
        return self.seats[seat].is_unnamed and sum(each.is_person for each in self.seats) == 1

    def name(self, seat: int) -> Words:
        """The name to display for the seat, which may be "You".

        Do not put "You" into a sentence's blank: check is_you(), and use a separate message for that case.
        """
        if self.is_you(seat):
            return Text("You")
        given = self.seats[seat]
        if given.is_unnamed or (given.is_person and given.name == guest_seat(seat).name):
            return Text("Player {number}", number=seat + 1)
        return given.name

    def initials(self, seat: int) -> str:
        """The seat's name shortened to a letter or two, different from every other seat's.

        Names that share a first letter get two letters, and if those are alike too, a number.
        """
        names = [_from_first_letter(shown(self.name(each))).capitalize() for each in range(len(self.seats))]
        own, alike = names[seat], [name for name in names if name[0] == names[seat][0]]
        if len(alike) == 1:
            return own[0]
        pairs = {name[:2] for name in alike if name[1:2].isalpha()}
        if len(pairs) == len(alike):
            return own[:2]
        namesakes = sorted(alike, key=len)  # "Ann" is A1 and "Ann II" A2, wherever they sit.
        is_namesake = len(set(alike)) == len(alike) and all(name.startswith(namesakes[0]) for name in alike)
        return f"{own[0]}{(namesakes.index(own) if is_namesake else seat) + 1}"
