"""The handicap: what a player's decisions cost in a hole, over their recent unassisted holes."""

from collections.abc import Iterable, Sequence

from golfcards.session.verdict import Summary
from golfcards.storage.result import Result
from golfcards.storage.summaries import Summaries

RECENT_HOLES = 20
FEWEST_HOLES = 3


def notes_on(result: Result, noted: Summaries) -> Summary | None:
    """Those on the seat whose record this is."""
    return None if result.player is None else noted.matches.get(result.id, {}).get(result.player)


def counting_costs(results: Iterable[Result], noted: Summaries) -> list[tuple[Result, float]]:
    """The cost of each hole that counts, oldest first, with its match."""
    clean = ((each, notes_on(each, noted)) for each in results if not (each.assisted or each.abandoned))
    return [(result, cost) for result, notes in clean if notes for cost in notes.costs]


def handicap(costs: Sequence[float]) -> float | None:
    recent = costs[-RECENT_HOLES:]
    return sum(recent) / len(recent) if len(recent) >= FEWEST_HOLES else None
