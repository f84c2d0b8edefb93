"""Bouquet in a replay."""

from golfcards.core.cards import label, labels
from golfcards.games.bouquet.rules.moves import Drop, Join, Move, Place, Plant, Split

ALL_CARDS_UP = "Each player saw only their own hand and bouquet."
_SIDES = {"nw": "above", "ne": "above", "sw": "below", "se": "below"}


def in_words(move: Move, by_another: bool) -> str:
    match move:
        case Place(card, corner, onto):
            return f"placed {label(card)} {_SIDES[corner]} {label(onto)}"
        case Plant(card):
            return f"planted {label(card)}"
        case Split(cards):
            return f"cut off {labels(cards)}"
        case Join(card, corner, onto):
            return f"joined {label(card)} {_SIDES[corner]} {label(onto)}"
        case Drop(card):
            return f"dropped {label(card)}" if card and not by_another else "dropped a card"
