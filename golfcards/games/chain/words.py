"""Moves of a chain game in words."""

from golfcards.core.cards import label
from golfcards.games.chain.rules import Move, Play


def in_words(move: Move, by_another: bool) -> str:
    return f"played {label(move.card)}" if isinstance(move, Play) else "drew from the stock"


STYLES = (
    "Plays any card that fits, and now and then overlooks one.",
    "Plays whenever a card fits, one card at a time.",
    "Thinks one chain in three through to its end.",
    "Thinks two chains in three through to their end.",
    "Thinks in whole chains, but does not count every card.",
    "Thinks in whole chains, and counts the cards for one in three.",
    "Thinks in whole chains, and counts the cards for two in three.",
    "Counts every card, and looks past the next draw.",
)
