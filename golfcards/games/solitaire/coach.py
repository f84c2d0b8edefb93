"""Golf Solitaire's coach: rates the player's moves, and says why another move was better."""

from golfcards.core.cards import Cards
from golfcards.games.chain.coach import ChainPrices
from golfcards.games.solitaire.bots.chains import FINDER
from golfcards.games.solitaire.bots.planner import strongest_planner
from golfcards.games.solitaire.facts import DigsTallerColumn
from golfcards.games.solitaire.rules import View


def prices(view: View) -> ChainPrices:
    return ChainPrices(view, view.columns, FINDER, strongest_planner(view), _digging)


def _digging(view: View, worse: Cards, better: Cards) -> DigsTallerColumn | None:
    """The coach's reason that the better chain takes a card from a taller column. None if it does not."""
    beneath = {card: depth for column in view.columns for depth, card in enumerate(column)}
    low, high = (
        max((card for card in one if card not in other), key=beneath.__getitem__, default=None)
        for one, other in ((worse, better), (better, worse))
    )
    if not (low and high) or beneath[high] <= beneath[low]:
        return None
    return DigsTallerColumn(high, beneath[high], low, beneath[low])
