"""Chooses the holes from which a player's habits are told, and collects the coach's findings in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from golfcards.core.coaching import Lapse
from golfcards.core.options import Options, without_length
from golfcards.progress.handicap import EARLIER_HOLES, RECENT_HOLES
from golfcards.storage.result import Result
from golfcards.storage.summaries import Summaries


class PlayedHole(NamedTuple):
    """One hole that the coach has been through, with the player's lapses in it."""

    match_id: str
    ended: str  # when its match did
    lapses: list[Lapse]


class Evidence(NamedTuple):
    """What is known of one player's habits in one game."""

    holes: list[PlayedHole]  # the oldest first
    waiting: list[str]  # the matches that count, but whose habits are not worked out; the latest first
    rules: Options | None  # those of the holes, if the player has played by others too


def _latest(results: Iterable[Result], holes: int) -> Iterator[tuple[Result, int]]:
    """The first results that make up so many holes, each with how many of its holes are among them."""
    for result in results:
        if holes <= 0:
            return
        yield result, min(len(result.scores), holes)
        holes -= len(result.scores)


def evidence_of(finished: Sequence[Result], summaries: Summaries) -> Evidence | None:
    """The evidence in a player's finished matches of one game, oldest first. None if no match counts.

    Only matches without help count, and only under the rules that the player has lately played most. What a
    habit costs depends on the rules, so a change of rules could otherwise pass for its fading.
    """
    clean = [each for each in reversed(finished) if not each.assisted]
    if not clean:
        return None
    played: Counter[object] = Counter()
    for result, count in _latest(clean, RECENT_HOLES):
        played[without_length(result.options)] += count
    usual = played.most_common(1)[0][0]
    counted = [each for each in clean if without_length(each.options) == usual]
    holes, waiting = [], []
    for result, count in _latest(counted, RECENT_HOLES + EARLIER_HOLES):
        seats = summaries.habits.of(result.id)
        if seats is None:
            waiting.append(result.id)
        elif result.player is not None and result.player in seats:  # A damaged match has no seats.
            for index in range(len(result.scores))[::-1][:count]:
                lapses = [each for each in seats[result.player] if each.hole == index]
                holes.append(PlayedHole(result.id, result.ended, lapses))
    is_mixed = any(without_length(each.options) != usual for each in finished)
    return Evidence(holes[::-1], waiting, counted[0].options if is_mixed else None)
