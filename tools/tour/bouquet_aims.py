"""What each goal of Bouquet's Tour makes a bot value, as it searches one turn."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from golfcards.core.cards import JOKERS, PACK, RANKS, is_red
from golfcards.core.tour import Goal
from golfcards.games.bouquet.bots.bits import NAMES, mask_of
from golfcards.games.bouquet.bots.position import JOIN, SPLIT
from golfcards.games.bouquet.bots.scores import fives, score_of
from golfcards.games.bouquet.rules.scoring import BOUQUET_SIZE
from golfcards.games.bouquet.rules.view import View
from golfcards.games.bouquet.tour import denying, keeping, picking

JOKER_CARDS = mask_of(JOKERS)
_RED = mask_of(filter(is_red, PACK))
_RANKS = [mask_of(card for card in PACK if card.startswith(rank)) for rank in RANKS]
_CLUBS = mask_of(card for card in PACK if card.endswith("C"))  # the lowest bit of each rank
_STRAIGHTS = [sum(_RANKS[low : low + BOUQUET_SIZE]) for low in range(len(RANKS) - BOUQUET_SIZE + 1)]


class Aim(NamedTuple):
    """The weights of a search, in about the worth of one wanted flower."""

    worth: Callable[[int], float]  # of a bouquet, as a mask, with this turn's flowers and before any drop
    threat: float = 0.1  # the cost of a flower left within the rivals' reach
    card: float = 0.1  # the worth of a card kept in the hand
    joker: float = 0.3  # and of a joker, besides
    idle: tuple[int, ...] = ()  # the verbs to try even where they pick nothing
    by_join: float = 0  # extra for a flower that a join has helped to pick
    by_joker: float = 0  # extra for closing a flower with a joker
    double: float = 0  # extra for a turn's second flower


def _points(bouquet: int) -> float:
    return score_of(bouquet) / 2 + bouquet.bit_count() / 10


def _any_flower(weight: float) -> Callable[[int], float]:
    return lambda bouquet: weight * bouquet.bit_count()


def _ranks_in(cards: int) -> int:
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS).bit_count()


@lru_cache(maxsize=1 << 15)
def _straight(bouquet: int) -> float:
    jokers = (bouquet & JOKER_CARDS).bit_count()

    def nearness(cards: int) -> float:
        colour = max(_ranks_in(cards & _RED), _ranks_in(cards & ~_RED))
        return (
            min(_ranks_in(cards) + jokers, BOUQUET_SIZE) ** 2 / 6
            + min(colour + jokers, BOUQUET_SIZE) ** 2 / 8
        )

    return max(nearness(bouquet & straight) for straight in _STRAIGHTS)


def _three_of_a_rank(view: View) -> Callable[[int], float]:
    """Values a bouquet by its fullest rank, the more if others of it are in sight, and then by its points."""
    seen = mask_of(view.visible_cards)
    ranks = [(rank, 1 + min((rank & seen).bit_count(), 3) / 2) for rank in _RANKS]

    @cache
    def worth(bouquet: int) -> float:
        threes = [rank for rank in _RANKS if (bouquet & rank).bit_count() >= 3]
        if not threes:
            has_joker = bool(bouquet & JOKER_CARDS)
            return has_joker + max((bouquet & rank).bit_count() * weight for rank, weight in ranks)
        return 6 + max(score_of(five) for five in fives(bouquet) if (five & threes[0]).bit_count() >= 3)

    return worth


def aim_at(goal: Goal, view: View) -> Aim:
    match goal:
        case picking.Flowers():
            wanted = mask_of(filter(goal.wants, NAMES))
            return Aim(lambda bouquet: (bouquet & wanted).bit_count(), threat=0.03, idle=(JOIN,))
        case picking.JoinedFlowers():
            return Aim(_any_flower(0.2), threat=0, card=0.05, by_join=1)
        case picking.LateFlowers() if sum(view.hand_sizes) > len(view.hand):
            return Aim(_any_flower(0.02), threat=0.1, card=1, idle=(SPLIT, JOIN))
        case picking.LateFlowers():
            return Aim(_any_flower(1), card=0.4, idle=(JOIN,))
        case picking.Doubles() if goal.count(view):
            return Aim(_any_flower(1), card=0.3, idle=(JOIN,))
        case picking.Doubles() if sum(view.hand_sizes) > len(view.hand):
            return Aim(_any_flower(0.3), threat=0, card=0.5, idle=(SPLIT, JOIN), double=3)
        case picking.Doubles():
            return Aim(_any_flower(0.1), idle=(JOIN,), double=3)
        case denying.FewForRivals():
            return Aim(_any_flower(0.1), threat=1, idle=(SPLIT,))
        case denying.MoreFlowers():
            return Aim(_any_flower(1), threat=0.4, card=0.25, idle=(SPLIT, JOIN))
        case keeping.Straight():
            return Aim(_straight, card=0.35, idle=(SPLIT, JOIN))
        case keeping.ThreeOfARank():
            return Aim(_three_of_a_rank(view), card=0.25, idle=(JOIN,))
        case keeping.PointsWithJoker() if not goal.has_closed(view):
            return Aim(_points, joker=2, by_joker=2.2)
        case keeping.WinBy():
            return Aim(_points, threat=0.4, idle=(SPLIT,))
    return Aim(_points)
