"""Golf Solitaire's coach: rates the player's moves, and says why another move was better."""

from golfcards.games.chain.coach import ChainPrices, Doubt
from golfcards.games.solitaire.bots.chains import FINDER
from golfcards.games.solitaire.bots.digging import digging
from golfcards.games.solitaire.bots.planner import strongest_planner
from golfcards.games.solitaire.rules import View

_DOUBT = Doubt(between=(0.12, 0.5), sure_from=0.3, most_if_unsure=0.24)  # strokes


def prices(view: View) -> ChainPrices:
    return ChainPrices(view, view.columns, FINDER, strongest_planner(view), digging, _DOUBT)
