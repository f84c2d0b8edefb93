"""Has the coach analyse a match from the history. It runs in the worker, a slice at a time."""

from functools import lru_cache

from golfcards.games.matches import load
from golfcards.session.analysis import Analysis
from golfcards.session.verdict import Summary, verdicts
from golfcards.storage.files import parse_json


@lru_cache(maxsize=1)
def _analysis(record: str) -> Analysis | None:
    try:
        game = load(parse_json(record))
    except ValueError:
        return None
    return Analysis(game) if game.seat_to_move is None else None


def work_on(record: str) -> dict[int, Summary] | None:
    """Analyses a little more of a recorded match. Returns each seat's summary when done, and else None.

    A damaged match gets an empty answer, so that it is not tried for ever.
    """
    analysis = _analysis(record)
    if analysis is None:
        return {}
    if not analysis.is_complete():
        analysis.advance_here()
        return None
    return {seat: verdict.summary for seat, verdict in verdicts(analysis).items()}
