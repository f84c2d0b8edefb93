"""The chain games deal from the decks that PySolFC numbers, so that players can trade deals."""

from golfcards.core.cards import Cards
from golfcards.core.deals import pysol_deck
from golfcards.games.chain.rules import Options


def numbered_deck(_options: Options, number: int) -> Cards:
    return pysol_deck(number)
