"""The deck order for each deal number of a chain game."""

from golfcards.core.cards import Cards
from golfcards.core.deals import pysol_deck
from golfcards.games.chain.options import Options


def numbered_deck(_options: Options, number: int) -> Cards:
    """The deck that PySolFC shuffles for this deal number, so that players can trade deals with it."""
    return pysol_deck(number)
