"""Moves in words."""

from collections.abc import Sequence

from golfcards.core.cards import label, labels

_QUOTED = 9  # moves
_SIDES = {"nw": "above", "ne": "above", "sw": "below", "se": "below"}


def in_words(move: str, by_another: bool = False) -> str:
    """To follow a name: "drew from the stock". Another player's drop is made face down."""
    match move.split():
        case ["play" | "plant" as verb, card]:
            return f"{verb}ed {label(card)}"
        case ["place" | "join" as verb, card, corner, bud]:
            return f"{verb.removesuffix('e')}ed {label(card)} {_SIDES[corner]} {label(bud)}"
        case ["split", *cards]:
            return f"split off {labels(cards)}"
        case ["drop", card]:
            return f"dropped {'a card' if by_another else label(card)}"
        case ["open", column]:
            return f"turned up column {column}"
        case ["flip", slot]:
            return f"turned up card {slot}"
        case ["swap", slot]:
            return f"swapped it for card {slot}"
    return {"draw": "drew from the stock", "take": "took the top discard", "discard": "discarded it"}[move]


def line_in_words(moves: Sequence[str]) -> str:
    """How a line of Solitaire begins."""
    words = [move if move == "draw" else label(move.split()[1]) for move in moves[:_QUOTED]]
    return ", ".join(words) + " …" * (len(moves) > _QUOTED)
