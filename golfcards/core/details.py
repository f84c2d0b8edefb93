"""What a record says of a match besides its cards and moves. None of it changes what is legal."""

from dataclasses import dataclass

LEVELS = ("easy", "medium", "hard")
MAX_NAME = 24
UNNAMED = "You"  # what files hold for a person who has given no name; never reword it


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None  # None for a person

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_unnamed(self) -> bool:
        return self.is_person and self.name == UNNAMED


@dataclass(frozen=True)
class Details:
    seats: tuple[Seat, ...]
    id: str | None = None  # names the match in the history
    started: str | None = None  # ISO 8601, with the player's offset from UTC
    daily: str | None = None  # the date of a daily round
    bot_seed: int = 0
    assisted: bool = False  # undo or a hint was used, or a deal had been seen before
    settled: int = 0  # holes whose score is final, because the player has moved on
    practice: bool = False  # it never enters the history

    @staticmethod
    def plain(seats: int) -> "Details":
        return Details(tuple(Seat(f"Player {seat + 1}") for seat in range(seats)))
