"""What a game reports for the bots at its table to react to. All of it is public."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from golfcards.core.club import Mood
from golfcards.core.messages import Text


class Topic(NamedTuple):
    """A kind of happening: how a bot takes it, and what each member may say about it."""

    key: str  # stored with the match once a line has been said
    mood: Mood
    chance: float  # that it gets a line, if the table has been quiet for long enough
    lines: Sequence[Text]  # by level; each is true whenever this happens
    for_onlookers: bool = False  # the others react, rather than the seat that it happened to


class Happening(NamedTuple):
    topic: Topic
    seat: int  # to whom it happened


class Happenings(Protocol):
    """What a game's module `happenings` must hold."""

    def happenings(self, before: Any, after: Any) -> Iterator[Happening]:
        """What one move brought about, the most striking first. The two views hold nobody's secrets."""
