"""Has the coach analyse a finished match from the history, in short steps in the background process."""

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
    """Does one more short step of the coach's analysis of a finished match, given as JSON text.

    Returns None while there is more to do, and then a summary for each person's seat. A damaged match gives
    an empty dict, so that the caller does not retry for ever.
    """
    analysis = _analysis(record)
    if analysis is None:
        return {}
    if not analysis.is_complete():
        analysis.advance_here()
        return None
    return {seat: verdict.summary for seat, verdict in verdicts(analysis).items()}
