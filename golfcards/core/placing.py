"""A total's place among others, and the medal that a place in a daily wins."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from golfcards.core.messages import Text
from golfcards.core.phrases import ordinal

_PLACES_FOR_A_MEDAL = 2  # So a player whom five members beat still wins one.


class Medal(IntEnum):
    GOLD = 1
    SILVER = 2
    BRONZE = 3

    @property
    def picture(self) -> str:
        return f"medals/{self.value}"

    @property
    def title(self) -> Text:
        return (Text("Gold medal"), Text("Silver medal"), Text("Bronze medal"))[self - 1]

    @property
    def last_place(self) -> int:
        """The lowest place that wins it."""
        return self * _PLACES_FOR_A_MEDAL


class Placing(NamedTuple):
    """Where a player came."""

    place: int  # from 1
    among: int  # with the player
    medal: Medal | None = None

    @property
    def words(self) -> Text:
        # Translators: as in "3rd of 9".
        return Text("{place} of {among}", place=ordinal(self.place), among=self.among)


def placing(total: int, others: Sequence[int], lowest_wins: bool, for_a_medal: bool = False) -> Placing:
    """The place of a total among the others. Equal totals share the better place."""
    place = 1 + sum(other < total if lowest_wins else other > total for other in others)
    medal = next((each for each in Medal if for_a_medal and place <= each.last_place), None)
    return Placing(place, len(others) + 1, medal)
