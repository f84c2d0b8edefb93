"""Has the coach analyse a finished match from the history, in short steps in the background process."""

from functools import lru_cache
from typing import NamedTuple

from golfcards.core.coaching import Lapse
from golfcards.games.matches import load
from golfcards.session.analysis import Analysis
from golfcards.session.verdict import Summary, verdicts
from golfcards.storage.files import parse_json


class Findings(NamedTuple):
    """What is stored of the coach's analysis of a finished match, for each person's seat."""

    summaries: dict[int, Summary]
    lapses: dict[int, list[Lapse]]


def findings_of(analysis: Analysis) -> Findings:
    return Findings({seat: each.summary for seat, each in verdicts(analysis).items()}, analysis.lapses())


@lru_cache(maxsize=1)
def _analysis(record: str) -> Analysis | None:
    try:
        game = load(parse_json(record))
    except ValueError:
        return None
    return Analysis(game) if game.seat_to_move is None else None


def work_on(record: str) -> Findings | None:
    """Does one more short step of the coach's analysis of a finished match, given as JSON text.

    Returns None while there is more to do, and then the findings. Those of a damaged match have no seats,
    so that the caller does not retry for ever.
    """
    analysis = _analysis(record)
    if analysis is None:
        return Findings({}, {})
    if not analysis.is_complete():
        analysis.advance_here()
        return None
    return findings_of(analysis)
