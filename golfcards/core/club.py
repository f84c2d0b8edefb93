"""The eight named bots, called the club's members. Each plays at its own level, the same in every game."""

from collections.abc import Collection
from typing import NamedTuple

from golfcards.core.details import Seat
from golfcards.core.messages import Text


class Member(NamedTuple):
    level: int
    name: str
    colour: str

    @property
    def face(self) -> str:
        """The asset name of this bot's portrait."""
        return f"club/{self.name.lower()}"

    @property
    def title(self) -> Text:
        return Text("{name}, level {level}", name=self.name, level=self.level)


MEMBERS = (
    Member(1, "Divot", "#5FA052"),
    Member(2, "Mulligan", "#E08A2E"),
    Member(3, "Bogey", "#3FA3A0"),
    Member(4, "Wedge", "#D4698F"),
    Member(5, "Birdie", "#4A86CF"),
    Member(6, "Caddie", "#8A62B8"),
    Member(7, "Eagle", "#C4402F"),
    Member(8, "Albatross", "#39404F"),
)
_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII")
_CLUB_NAMES = {member.name + numeral for member in MEMBERS for numeral in _NUMERALS}


def member_at(level: int) -> Member:
    return MEMBERS[level - 1]


def has_club_name(seat: Seat) -> bool:
    """Whether the seat holds a bot that still has its built-in name, such as "Divot" or "Divot II"."""
    return not seat.is_person and seat.name in _CLUB_NAMES


def club_seat(level: int, taken: Collection[str] = ()) -> Seat:
    """Makes a Seat for the bot of this level. If its name is `taken`, a numeral is added: "Divot II"."""
    names = [member_at(level).name + numeral for numeral in _NUMERALS]
    return Seat(next((name for name in names if name not in taken), names[-1]), str(level))
