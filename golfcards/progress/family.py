"""The family's standings: the players here against each other, at one table and in the same dailies."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from golfcards.core.details import owners
from golfcards.storage.result import Result

_RECENT = 5  # meetings


class Meeting(NamedTuple):
    """A match that several players sat in, or a daily that several have played."""

    game: str
    merits: dict[str, int]  # each player's net total, signed so that higher is better


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    tied: int = 0

    @property
    def points(self) -> int:
        return 2 * self.won + self.tied


class Line(NamedTuple):
    """One player's line in the standings."""

    player: str
    place: int  # from 1; equal points share one
    overall: Tally
    against: dict[str, Tally]  # by each player whom they have met
    recent: list[bool]  # whether nobody finished ahead of them in their latest meetings, the last last


def meetings(results: Iterable[Result], players: Collection[str]) -> list[Meeting]:
    """Every meeting of two or more of these players, the oldest first. A daily's first result counts."""
    found: dict[object, Meeting] = {}
    for each in results:
        if each.abandoned or (len(each.seats) == 1 and not each.daily):
            continue
        sign, key = -1 if each.spec.lowest_wins else 1, (each.game, each.daily) if each.daily else each.id
        earlier = found[key].merits if key in found else {}
        seated = zip(owners(each.seats), each.net_totals, strict=True)
        news = {who: sign * total for who, total in seated if who and who in players and who not in earlier}
        if news:
            found.pop(key, None)  # It takes its place in time from its latest result.
            found[key] = Meeting(each.game, earlier | news)
    return [each for each in found.values() if len(each.merits) > 1]


def standings(met: Sequence[Meeting], players: Sequence[str]) -> list[Line]:
    """A line for each player, the leader first. Each pair in a meeting is a win and a loss, or a tie."""
    counts: dict[str, dict[str, Counter[str]]] = {each: defaultdict(Counter) for each in players}
    firsts = defaultdict(list)
    for meeting in met:
        for (one, own), (other, theirs) in permutations(meeting.merits.items(), 2):
            counts[one][other]["won" if own > theirs else "lost" if own < theirs else "tied"] += 1
        for one, own in meeting.merits.items():
            firsts[one].append(own == max(meeting.merits.values()))
    overall = {each: Tally(**sum(counts[each].values(), Counter[str]())) for each in players}
    lines = [
        Line(
            each,
            1 + sum(other.points > overall[each].points for other in overall.values()),
            overall[each],
            {other: Tally(**count) for other, count in counts[each].items()},
            firsts[each][-_RECENT:],
        )
        for each in players
    ]
    return sorted(lines, key=lambda line: (line.place, not line.against, line.overall.lost))


def leaders(lines: Sequence[Line]) -> list[str]:
    """The players in first place, or nobody before any meeting."""
    return [line.player for line in lines if line.place == 1 and line.against]
