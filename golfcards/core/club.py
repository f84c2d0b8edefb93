"""The eight named bots, called the club's members. Each plays at its own level, the same in every game.

Where a table has several bots of one level, the others are that member's visitors.
"""

from collections.abc import Collection, Sequence
from enum import Enum
from typing import NamedTuple

from golfcards.core.details import Seat
from golfcards.core.messages import Text


class Mood(Enum):
    CALM = "calm"
    PLEASED = "pleased"
    DISMAYED = "dismayed"
    SURPRISED = "surprised"


def club_picture(character: str, mood: Mood = Mood.CALM) -> str:
    """The asset name of the portrait of the member or visitor with this name."""
    return f"club/{character.lower()}" + ("" if mood is Mood.CALM else f"-{mood.value}")


class Member(NamedTuple):
    level: int
    name: str
    colour: str

    @property
    def face(self) -> str:
        """The asset name of this bot's portrait."""
        return club_picture(self.name)

    @property
    def title(self) -> Text:
        return bot_title(club_seat(self.level))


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
VISITORS = ("Niblick", "Mashie", "Spoon", "Putter", "Brassie", "Dormie", "Bunker")  # enough for any table
CHARACTERS = (*(member.name for member in MEMBERS), *VISITORS)
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII")  # Older files name a second Divot "Divot II".


def member_at(level: int) -> Member:
    return MEMBERS[level - 1]


def bot_title(seat: Seat) -> Text:
    return Text("{name}, level {level}", name=seat.name, level=seat.level_number)


def _party(level: int) -> tuple[str, ...]:
    """Who plays at this level, in the order in which they sit down: the member, then the visitors."""
    return member_at(level).name, *VISITORS[level - 1 :], *VISITORS[: level - 1]


def _first_free(level: int, taken: Collection[str | None]) -> str:
    return next((name for name in _party(level) if name not in taken), VISITORS[-1])


def _named_character(seat: Seat) -> str | None:
    """The member or visitor whom a seat's name stands for. None for a person, or a name that was typed."""
    if seat.is_person:
        return None
    member, *visitors = party = _party(seat.level_number)
    numbered = {f"{member} {numeral}": name for numeral, name in zip(_NUMERALS, visitors, strict=True)}
    return seat.name if seat.name in party else numbered.get(seat.name)


def has_club_name(seat: Seat) -> bool:
    """Whether the seat holds a bot that still has a built-in name, such as "Divot" or "Niblick"."""
    return _named_character(seat) is not None


def characters(seats: Sequence[Seat]) -> list[str | None]:
    """For each seat, the member or visitor whose face its bot has, or None for a person. No two are alike."""
    cast: list[str | None] = []
    for named in map(_named_character, seats):
        cast.append(None if named in cast else named)
    for at, seat in enumerate(seats):
        if not (seat.is_person or cast[at]):
            cast[at] = _first_free(seat.level_number, cast)
    return cast


def club_seat(level: int, taken: Collection[str] = ()) -> Seat:
    """Makes a Seat for the member of this level, or for a visitor if the member's name is `taken`."""
    return Seat(_first_free(level, taken), str(level))


def joining(seat: Seat, table: Sequence[Seat]) -> Seat:
    """Who takes a seat that is added to the table, given who had it last.

    A bot with a built-in name gives way to the member nearest in level who is not at the table yet.
    """
    if not has_club_name(seat):
        return seat
    present = {each.level_number for each in table}
    absent = (member.level for member in MEMBERS if member.level not in present)
    return club_seat(
        min(absent, key=lambda level: abs(level - seat.level_number)), [each.name for each in table]
    )
