"""Estimates what a bouquet may yet score, and which cards would improve it most."""

from dataclasses import dataclass
from math import exp

from golfcards.games.bouquet.bots.bits import BOTH_TWINS, CARDS, EVERY_CARD, KINDS, cards_in
from golfcards.games.bouquet.bots.scores import TOP_SCORE, fives, key_of, outs, points
from golfcards.games.bouquet.bots.weights import Weights

_MOST_WISHES = 14
_ROUGH_PICK_CHANCE = 0.6  # of picking a given card in sight, when time is no limit


@dataclass(frozen=True)
class Prospect:
    """A bot's forecast for one bouquet: its worth so far, and the cards that would improve it.

    The forecast also holds the chances of picking those cards.
    """

    floor: float  # the bouquet's worth if none of its wishes comes true
    wishes: list[tuple[float, int]]  # what picking a card next would add, and the card; best first
    unseen: float  # the chance of picking a card next that is unseen now
    by_gaps: list[float]  # the same for a table card with this many free corners; last, for a hand card


class Outlook:
    """Estimates what a bouquet will be worth after up to two more flowers are picked.

    The estimate depends on where each helpful card is: on the table, in our hand, or unseen.
    """

    def __init__(
        self,
        weights: Weights,
        utilities: list[float],
        hand: int,
        table: int,
        unseen: int,
        rival_cards: int,
        rival_turns: float,
    ) -> None:
        self.weights = weights
        self.utilities = utilities
        self.hand, self.table = hand, table
        self.unseen = unseen if rival_cards else 0
        self.to_come = rival_cards / max(unseen.bit_count(), 1)  # The rest are in their bouquets.
        self.rival_turns = rival_turns
        self._prospects: dict[tuple[int, int], Prospect] = {}
        self._kept: dict[tuple[int, int], int] = {}

    def _time(self, cards: float, spent: float = 0) -> float:
        """How much time a hand of `cards` gives us to grow flowers, from 0 (none) to 1 (plenty).

        `spent` is how many of those cards to count as used up already.
        """
        left = max(cards - spent, 0.0)
        solo = min(max(cards - self.rival_turns, 0.0), left)
        return 1 - exp(-self.weights.shared_time * (left - solo) - self.weights.solo_time * solo)

    def _arrives(self, cards: int) -> float:
        """The chance that an unseen card comes to the table while we still have cards."""
        return self.to_come * min(1.0, cards / (self.rival_turns + 1))

    def _with_last_pick(self, key: int, misses: tuple[float, float, float]) -> float:
        """The expected worth of a bouquet, if one more flower may yet be picked for it.

        `key` is the bouquet, as `key_of` encodes it. `misses` are the chances of failing to pick a given card
        that is on the table, in the hand, or unseen, in that order.
        """
        now = points(key)
        value, masks = self.utilities[now], outs(key)
        for score in range(now + 1, TOP_SCORE + 1):
            cards = masks >> CARDS * score & EVERY_CARD
            if not cards:
                break
            missed = (
                misses[0] ** (cards & self.table).bit_count()
                * misses[1] ** (cards & self.hand).bit_count()
                * misses[2] ** (cards & self.unseen).bit_count()
            )
            value += (self.utilities[score] - self.utilities[score - 1]) * (1 - missed)
        return value

    def prospect(self, bouquet: int, cards: int) -> Prospect:
        """Forecasts a bouquet's worth and the cards that would improve it, with `cards` cards left in hand.

        `bouquet` is a bit mask of at most five cards.
        """
        key = key_of(bouquet)
        prospect = self._prospects.get((key, cards))
        if prospect is None:
            prospect = self._prospects[key, cards] = self._work_out(key, cards)
        return prospect

    def _work_out(self, key: int, cards: int) -> Prospect:
        weights = self.weights
        if not cards or points(key) == TOP_SCORE:
            return Prospect(self.utilities[points(key)], [], 0.0, [])
        later = self._time(cards, weights.pick_cost)
        misses = (
            1 - later * weights.later_table,
            1 - later * weights.later_hand,
            1 - later * weights.later_unseen * self._arrives(cards),
        )
        hope = weights.hope * self._time(cards, 2 * weights.pick_cost)
        floor = self._with_last_pick(key, misses)
        wishes = []
        live = self.hand | self.table | self.unseen
        for kind in range(KINDS):
            twins = live & (BOTH_TWINS << 2 * kind)
            in_bouquet = (key >> 2 * kind) & BOTH_TWINS
            if twins and in_bouquet < 2:
                gain = self._with_last_pick(key + (1 << 2 * kind), misses) - floor
                if gain > 1e-9:
                    wishes += [(gain * (1 - hope), card) for card in cards_in(twins)]
        chances = (weights.two_leaves,) * 3 + (weights.one_leaf, weights.no_leaf, weights.in_hand)
        return Prospect(
            floor + hope * (1 - floor),
            sorted(wishes, reverse=True)[:_MOST_WISHES],
            weights.unseen * self._time(cards, 3 * weights.leaf_cost) * self._arrives(cards),
            [chance * self._time(cards, gaps * weights.leaf_cost) for gaps, chance in enumerate(chances)],
        )

    def best_five(self, bouquet: int, cards: int) -> int:
        """Chooses which five cards of an overfull bouquet to keep, by a quick estimate of their future score.

        `cards` is how many cards are left in the hand.
        """
        kept = self._kept.get((bouquet, cards))
        if kept is None:
            miss = 1 - self._time(cards) * _ROUGH_PICK_CHANCE
            misses = miss, miss, 1 - (1 - miss) * self._arrives(cards) / 2
            kept = max(fives(bouquet), key=lambda five: self._with_last_pick(key_of(five), misses))
            self._kept[bouquet, cards] = kept
        return kept
