"""TriPeaks' coach: rates the player's moves, and says why another move was better."""

from golfcards.games.chain.coach import ChainPrices
from golfcards.games.tripeaks.bots.chains import FINDER
from golfcards.games.tripeaks.bots.digging import digging
from golfcards.games.tripeaks.bots.planner import strongest_planner
from golfcards.games.tripeaks.bots.points_advice import PointPrices
from golfcards.games.tripeaks.rules import View


def prices(view: View) -> ChainPrices:
    if view.options.for_points:
        return PointPrices(view)
    return ChainPrices(view, view.peaks, FINDER, strongest_planner(view), digging)
