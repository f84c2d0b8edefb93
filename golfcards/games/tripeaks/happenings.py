"""What the opponent reacts to in TriPeaks."""

from golfcards.games.chain.happenings import happenings

__all__ = ["happenings"]
