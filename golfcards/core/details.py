"""What a record says of a match besides its cards and moves. None of it changes what is legal."""

from dataclasses import dataclass

LEVELS = ("1", "2", "3", "4", "5", "6", "7", "8")
NAMED_LEVELS = {"easy": "2", "medium": "5", "hard": "8"}
SEAT_KINDS = (None, *LEVELS, *NAMED_LEVELS)  # what a seat's level may be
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
    def step(self) -> int:
        """A bot's place on the ladder, from 1; 0 for a person."""
        return int(NAMED_LEVELS.get(self.level, self.level)) if self.level else 0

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
    opponent: Seat | None = None  # in a game for one: the bot that plays the same deals
    opponent_moves: tuple[tuple[str, ...], ...] = ()  # for each hole that it has played

    @staticmethod
    def plain(seats: int) -> "Details":
        return Details(tuple(Seat(f"Player {seat + 1}") for seat in range(seats)))
