"""The handicap: what a player's decisions cost in a hole, over their recent unassisted holes."""

from collections.abc import Iterable, Sequence

from golfcards.session.verdict import Summary
from golfcards.storage.result import Result
from golfcards.storage.summaries import Summaries

RECENT_HOLES = 20
FEWEST_HOLES = 3


def summary_of(result: Result, summaries: Summaries) -> Summary | None:
    """The coach's summary of the player's own seat in this result, or None if there is none."""
    return None if result.player is None else summaries.matches.get(result.id, {}).get(result.player)


def counting_costs(results: Iterable[Result], summaries: Summaries) -> list[tuple[Result, float]]:
    """What decisions cost in each hole of the finished, unassisted matches, each with its match."""
    clean = ((each, summary_of(each, summaries)) for each in results if not (each.assisted or each.abandoned))
    return [(result, cost) for result, summary in clean if summary for cost in summary.costs]


def handicap(costs: Sequence[float]) -> float | None:
    """The mean of the latest holes' costs, or None while there are too few."""
    recent = costs[-RECENT_HOLES:]
    return sum(recent) / len(recent) if len(recent) >= FEWEST_HOLES else None
