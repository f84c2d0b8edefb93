"""Golf Solitaire's own reason for preferring one chain to another: it digs into a taller column."""

from golfcards.core.cards import Cards
from golfcards.games.chain.digging import blocks_more
from golfcards.games.chain.facts import BlocksMore
from golfcards.games.solitaire.bots.chains import FINDER
from golfcards.games.solitaire.rules import View


def digging(view: View, worse: Cards, better: Cards) -> BlocksMore | None:
    return blocks_more(FINDER, view.columns, worse, better)
