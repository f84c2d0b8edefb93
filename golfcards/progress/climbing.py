"""Which levels of bot the player has beaten in each game."""

from collections.abc import Iterable

from golfcards.progress.stats import won_outright
from golfcards.storage.result import Result


def highest_beaten(results: Iterable[Result]) -> dict[str, int]:
    """For each game played: the highest level of bot that the player has beaten, or 0 if none.

    A win counts only if the match was unassisted and no other person played in it.
    """
    beaten: dict[str, int] = {}
    for each in results:
        alone = sum(seat.is_person for seat in each.seats) == 1
        counts = alone and not each.assisted and won_outright(each)
        beaten[each.game] = max(beaten.get(each.game, 0), each.strongest_bot if counts else 0)
    return beaten
