"""Golf Solitaire in a replay."""

from golfcards.games.chain.words import STYLES, in_words

__all__ = ["ALL_CARDS_UP", "STYLES", "in_words"]

ALL_CARDS_UP = "Only the order of the stock was hidden."
