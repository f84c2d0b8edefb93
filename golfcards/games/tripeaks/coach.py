"""TriPeaks' coach: rates the player's moves, and says why another move was better."""

from golfcards.games.chain.coach import ChainPrices
from golfcards.games.tripeaks.bots.chains import FINDER
from golfcards.games.tripeaks.bots.digging import digging
from golfcards.games.tripeaks.bots.planner import strongest_planner
from golfcards.games.tripeaks.rules import View


def prices(view: View) -> ChainPrices:
    return ChainPrices(view, view.peaks, FINDER, strongest_planner(view), digging)
