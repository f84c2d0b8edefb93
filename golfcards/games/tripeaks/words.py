"""TriPeaks in a replay."""

from golfcards.games.chain.words import STYLES, in_words

__all__ = ["ALL_CARDS_UP", "STYLES", "in_words"]

ALL_CARDS_UP = "Dimmed cards are still covered."
