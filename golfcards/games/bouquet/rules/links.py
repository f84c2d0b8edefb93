"""The rules for linking two cards at a corner: which card may lie above which."""

from enum import Enum, auto
from functools import cache

from golfcards.core.cards import ACE, ALL_CARDS, KING, Card, is_joker, is_red, rank


class LinkFault(Enum):
    """The ways in which two touching cards can break the rules on which card may lie above which."""

    ACE_BELOW_KING = auto()
    ACE_ABOVE_TWO = auto()
    UNRELATED = auto()  # neither one colour nor one rank apart
    LOWER_ABOVE = auto()


def link_fault(upper: Card, lower: Card) -> LinkFault | None:
    """The rule that forbids `upper` to lie on a corner above `lower`, or None if the two can link so."""
    if is_joker(upper) or is_joker(lower):
        return None
    high, low = rank(upper), rank(lower)
    if (high, low) == (KING, ACE):
        return LinkFault.ACE_BELOW_KING
    if (high, low) == (ACE, 2):
        return LinkFault.ACE_ABOVE_TWO
    if high - low == 1 or (high, low) == (ACE, KING):
        return None
    if is_red(upper) != is_red(lower) and low - high != 1:
        return LinkFault.UNRELATED
    return None if high >= low or high == ACE else LinkFault.LOWER_ABOVE


@cache
def cards_below(card: Card) -> frozenset[Card]:
    """The cards that may lie on this card's lower corners."""
    return frozenset(each for each in ALL_CARDS if not link_fault(card, each))


@cache
def cards_above(card: Card) -> frozenset[Card]:
    """The cards that may lie on this card's upper corners."""
    return frozenset(each for each in ALL_CARDS if not link_fault(each, card))
