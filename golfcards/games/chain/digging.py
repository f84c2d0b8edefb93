"""Compares two chains by how much of the tableau their cards were blocking."""

from golfcards.core.cards import Card, Cards
from golfcards.games.chain.chains import ChainFinder, Tableau
from golfcards.games.chain.facts import BlocksMore


def blocks_more(
    finder: ChainFinder[Tableau], tableau: Tableau, worse: Cards, better: Cards
) -> BlocksMore | None:
    """The reason that the better chain plays a card which blocks more than any that only the worse plays."""

    def blocked(card: Card) -> int:
        return len(finder.under(tableau, card))

    high, low = (
        max((card for card in one if card not in other), key=blocked, default=None)
        for one, other in ((better, worse), (worse, better))
    )
    if not (high and low) or blocked(high) <= blocked(low):
        return None
    return BlocksMore(better, high, blocked(high), worse, low, blocked(low))
