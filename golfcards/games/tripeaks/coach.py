"""TriPeaks' coach: rates the player's moves, and says why another move was better."""

from golfcards.core.cards import Cards
from golfcards.games.chain.coach import ChainPrices
from golfcards.games.tripeaks.bots.chains import FINDER, uncovered_by
from golfcards.games.tripeaks.bots.planner import strongest_planner
from golfcards.games.tripeaks.facts import UncoversMore
from golfcards.games.tripeaks.rules import View


def prices(view: View) -> ChainPrices:
    return ChainPrices(view, view.peaks, FINDER, strongest_planner(view), _digging)


def _digging(view: View, worse: Cards, better: Cards) -> UncoversMore | None:
    """The coach's reason that the better chain uncovers more cards than the worse. None if it does not."""
    fewer, more = len(uncovered_by(view.peaks, worse)), len(uncovered_by(view.peaks, better))
    return UncoversMore(better[0], more, worse[0], fewer) if worse and more > fewer else None
