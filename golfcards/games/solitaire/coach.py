"""Golf Solitaire's coach: rates the player's moves, and says why another move was better."""

from golfcards.games.chain.coach import ChainPrices
from golfcards.games.solitaire.bots.chains import FINDER
from golfcards.games.solitaire.bots.digging import digging
from golfcards.games.solitaire.bots.planner import strongest_planner
from golfcards.games.solitaire.rules import View

_DOUBTFUL = 0.12, 0.5  # strokes: the losses that may or may not be worth a remark


def prices(view: View) -> ChainPrices:
    return ChainPrices(view, view.columns, FINDER, strongest_planner(view), digging, _DOUBTFUL)
