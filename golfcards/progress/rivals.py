"""Compares two players, over the matches that they shared and the dailies that both have played."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.games import GAMES
from golfcards.progress.dailies import by_day
from golfcards.progress.stats import score
from golfcards.storage.result import Result, record_of


class Tally(NamedTuple):
    won: int
    lost: int
    tied: int


def head_to_head(results: Sequence[Result], name: str, player_id: str, rival_id: str) -> Tally:
    """Counts a player's wins, losses and ties against a rival, in the game called `name`.

    The count covers the matches that they played together, and the daily challenges that both have finished.
    """
    finished = [each for each in results if each.game == name and not each.abandoned]
    own = record_of(player_id, finished)
    pairs = [(score(each), each.totals[seat]) for each in own if (seat := each.seat_of(rival_id)) is not None]
    theirs = by_day(record_of(rival_id, (each for each in finished if each.daily)), name)
    pairs += [(score(each), score(theirs[day])) for day, each in by_day(own, name).items() if day in theirs]
    outcomes = [GAMES[name].winners(pair) for pair in pairs]
    return Tally(*(outcomes.count(winners) for winners in ([0], [1], [0, 1])))
