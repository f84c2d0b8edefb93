"""The types of a game's book of puzzles: short tasks with a proven answer and no luck."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from golfcards.core.cards import Cards
from golfcards.core.coaching import Decision
from golfcards.core.hole import Hole
from golfcards.core.messages import Wording, Words
from golfcards.core.options import Value


class BookPuzzle(NamedTuple):
    """One puzzle as a book stores it: a deal, the moves that lead to its position, a goal and an answer."""

    id: str
    rating: int  # of a player who solves it half the time
    theme: str
    goal: str  # in the game's own notation
    options: Mapping[str, Value]  # where they are not the defaults
    deck: Cards
    moves: tuple[str, ...]
    answer: tuple[tuple[str, ...], ...]  # its decisions, against the cards that the task turns up


class Theme(NamedTuple):
    """An idea that several puzzles share."""

    title: Words
    idea: Words  # one sentence that is true of each of them


class Reply(NamedTuple):
    """What follows one decision in a puzzle."""

    holes: tuple[Hole, ...]  # after the decision, and then each step of how the puzzle ends
    is_solved: bool = False
    why_not: Wording | None = None  # only if the goal is no longer sure


class Task(Protocol):
    """The goal of one puzzle, which judges each decision. It can be sent to the worker."""

    def goal(self) -> Wording: ...

    def note(self, hole: Any) -> Words:
        """What else the player needs to know in this position."""

    def reply(self, hole: Any, decision: Decision) -> Reply:
        """Judges a legal decision by whether the goal stays sure, and chooses any unseen card that shows."""


class Puzzles(Protocol):
    """What a game's module `puzzles` must hold."""

    THEMES: Mapping[str, Theme]

    def task(self, start: Any, goal: str) -> Task: ...
