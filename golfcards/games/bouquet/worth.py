"""Works out, from what one player can see, what each card would add to their score and where it is."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from golfcards.core.cards import JOKERS, PACK, Card, Cards, is_joker, is_red, rank, without
from golfcards.games.bouquet.rules.moves import Drop
from golfcards.games.bouquet.rules.scoring import best_five, score
from golfcards.games.bouquet.rules.view import View


def points(bouquet: Cards) -> int:
    """The score of a bouquet's best five cards."""
    return score(best_five(bouquet))


@lru_cache(maxsize=8)
def gains(bouquet: Cards) -> dict[Card, int]:
    """The cards that would raise this bouquet's score if added to it, each with the points it would add."""
    now, found = points(bouquet), {}
    by_kind: dict[object, int] = {}  # Only rank and colour count.
    for card in (card for card in PACK + JOKERS if card not in bouquet):
        kind = rank(card), is_joker(card) or is_red(card)
        if kind not in by_kind:
            by_kind[kind] = points((*bouquet, card)) - now
        if by_kind[kind] > 0:
            found[card] = by_kind[kind]
    return found


def drop_cost(bouquet: Cards, card: Card) -> int:
    """How many points the score of the bouquet's best five cards falls if this card is dropped."""
    return points(bouquet) - points(without(bouquet, card))


class Where(Enum):
    """The places that a card can be in, as far as one seat knows."""

    HAND = auto()
    BOUQUET = auto()
    GARDEN = auto()
    DISCARDED = auto()
    PICKED = auto()  # It may have been dropped since, face down.
    UNSEEN = auto()


class Whereabouts(NamedTuple):
    where: Where
    picked_by: int | None = None


def whereabouts(view: View) -> dict[Card, Whereabouts]:
    """Where each of the 54 cards is, as far as the view tells."""
    found = dict.fromkeys(PACK + JOKERS, Whereabouts(Where.UNSEEN))
    for event in view.history:
        found |= dict.fromkeys(event.leaves, Whereabouts(Where.DISCARDED))
        found |= dict.fromkeys(event.flowers, Whereabouts(Where.PICKED, event.seat))
        if isinstance(event.move, Drop) and event.move.card:
            found[event.move.card] = Whereabouts(Where.DISCARDED)
    for tree in view.trees:
        found |= dict.fromkeys(tree.spots, Whereabouts(Where.GARDEN))
    found |= dict.fromkeys(view.hand, Whereabouts(Where.HAND))
    return found | dict.fromkeys(view.bouquet, Whereabouts(Where.BOUQUET))
