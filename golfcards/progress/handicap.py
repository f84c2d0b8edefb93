"""The handicap: what a player's decisions cost in a hole, over their recent unassisted holes."""

from collections.abc import Iterable, Sequence

from golfcards.session.verdict import Summary
from golfcards.storage.result import Result
from golfcards.storage.summaries import Summaries

RECENT_HOLES = 20
FEWEST_HOLES = 3


def summary_of(result: Result, summaries: Summaries) -> Summary | None:
    """Those on the seat whose record this is."""
    return None if result.player is None else summaries.matches.get(result.id, {}).get(result.player)


def counting_costs(results: Iterable[Result], summaries: Summaries) -> list[tuple[Result, float]]:
    """The cost of each hole that counts, oldest first, with its match."""
    clean = ((each, summary_of(each, summaries)) for each in results if not (each.assisted or each.abandoned))
    return [(result, cost) for result, summary in clean if summary for cost in summary.costs]


def handicap(costs: Sequence[float]) -> float | None:
    recent = costs[-RECENT_HOLES:]
    return sum(recent) / len(recent) if len(recent) >= FEWEST_HOLES else None
