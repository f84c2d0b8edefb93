"""Golf Solitaire in a replay."""

from golfcards.games.chain.words import in_words

__all__ = ["ALL_CARDS_UP", "in_words"]

ALL_CARDS_UP = "Only the order of the stock was hidden."
