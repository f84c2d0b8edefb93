"""What shared screens say about TriPeaks: see GameWords."""

from golfcards.core.messages import Text
from golfcards.games.chain.words import STYLES, tell

__all__ = ["ALL_CARDS_UP", "STYLES", "tell"]

ALL_CARDS_UP = Text("Dimmed cards are still covered.")
