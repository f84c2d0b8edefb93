"""Which card may lie above which."""

from golfcards.core.cards import ACE, ALL_CARDS, KING, Card, is_joker, is_red, label, rank


def link_fault(upper: Card, lower: Card) -> str | None:
    """Why these two cannot link this way up, or None if they can."""
    if is_joker(upper) or is_joker(lower):
        return None
    high, low = rank(upper), rank(lower)
    if (high, low) == (KING, ACE):
        return "an Ace lies above a King"
    if (high, low) == (ACE, 2):
        return "an Ace lies below a 2"
    if high - low == 1 or (high, low) == (ACE, KING):
        return None
    if is_red(upper) != is_red(lower) and low - high != 1:
        return "it is neither the same colour nor one rank apart"
    return None if high >= low or high == ACE else "the higher card must be the upper one"


# The cards that may lie on each card's lower corners, and on its upper ones.
BELOW = {card: frozenset(each for each in ALL_CARDS if not link_fault(card, each)) for card in ALL_CARDS}
ABOVE = {card: frozenset(each for each in ALL_CARDS if card in BELOW[each]) for card in ALL_CARDS}


def refusal(card: Card, neighbour: Card, above: bool) -> str | None:
    """Why the card cannot lie above (or below) this neighbour, as a sentence."""
    fault = link_fault(card, neighbour) if above else link_fault(neighbour, card)
    return fault and f"{label(card)} can't go {'above' if above else 'below'} {label(neighbour)}: {fault}."
