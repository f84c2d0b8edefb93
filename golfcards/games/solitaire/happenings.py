"""What the opponent reacts to in Golf Solitaire."""

from golfcards.games.chain.happenings import happenings

__all__ = ["happenings"]
