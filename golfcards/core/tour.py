"""The types in which a game describes its Tour: eight courses, of two challenges and a match each."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, runtime_checkable

from golfcards.core.messages import Wording, Words
from golfcards.core.options import Value

MOST_STARS = 3
PLAYER = 0  # the player's seat in every event


class Goal(Protocol):
    """What a challenge asks of one hole. It is judged from the player's view, so it can tell no secret."""

    def asks(self, stars: int) -> Wording:
        """What this many stars take, from 1 to 3. One star's is the goal: "Play a chain of 6."."""

    def progress(self, view: Any) -> Wording:
        """How near the player is, in a few words for the table: "Longest chain: 4 of 6"."""

    def stars(self, view: Any) -> int:
        """The stars that nothing can take away any more. Once the hole is over, they are its result."""

    def is_lost(self, view: Any) -> bool:
        """Whether it is plain that not even one star can be reached now."""


@runtime_checkable
class Settling(Protocol):
    """A goal that can tell, before the hole is over, that the next star is out of reach."""

    def is_settled(self, view: Any) -> bool:
        """Whether it is plain that no further star can be earned."""


def is_decided(goal: Goal, view: Any) -> bool:
    """Whether playing on can't change the stars."""
    is_settled = isinstance(goal, Settling) and goal.is_settled(view)
    return is_settled or goal.stars(view) == MOST_STARS or goal.is_lost(view)


class Challenge(NamedTuple):
    """One hole with a goal, which is easiest to reach by using the idea that the host teaches first."""

    title: Words
    idea: Words  # a line or two
    goal: Goal
    rules: Mapping[str, Value]  # the options that are not at their defaults, but for `holes`
    rivals: tuple[int, ...] = ()  # the levels of the bots in the other seats


class Course(NamedTuple):
    """One member's part of a game's Tour. The first course is hosted by level 1, and so on."""

    challenges: tuple[Challenge, Challenge]
    match_rules: Mapping[str, Value]  # with `holes`
    rivals: tuple[int, ...] = ()  # of the match: the levels in the other seats, the host's first
    news: Words = ""  # explains the house rule that this course brings in, if any
