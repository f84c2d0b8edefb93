"""What shared screens say about Golf Solitaire: see GameWords."""

from golfcards.core.messages import Text
from golfcards.games.chain.words import STYLES, in_words, tell

__all__ = ["ALL_CARDS_UP", "STYLES", "in_words", "tell"]

ALL_CARDS_UP = Text("Only the order of the stock was hidden.")
