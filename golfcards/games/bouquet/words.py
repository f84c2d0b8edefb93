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


STYLES = (
    "Places cards without a plan, and sometimes overlooks a flower.",
    "Tends its own buds one card at a time, and never cuts or joins.",
    "Plans one turn in three, and may then cut or join for a flower.",
    "Plans two turns in three, and may then cut or join for a flower.",
    "Plans every turn, and cuts or joins only to pick a flower.",
    "Looks far ahead for its own flowers, and in one turn of five may spoil yours.",
    "Looks far ahead for its own flowers, and in two turns of five may spoil yours.",
    "Cuts to spoil your flowers, and saves its cards to play on alone.",
)
