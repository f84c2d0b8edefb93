"""Moves of a chain game in words."""

from golfcards.core.cards import label
from golfcards.games.chain.rules import Move, Play


def in_words(move: Move, by_another: bool) -> str:
    return f"played {label(move.card)}" if isinstance(move, Play) else "drew from the stock"
