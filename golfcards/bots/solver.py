"""Exact par for Golf Solitaire, with the order of the stock known.

A tableau is fixed by how many cards each column has lost, so it is a number with one digit for each column,
below 6^7. A set of tableaux is one Python integer with a bit for each. Playing a card in all of them at once
is a mask (where is it exposed?) and a shift (add one to that column's digit).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import mul

from golfcards.rules import solitaire
from golfcards.rules.cards import ACE, KING, Card, rank
from golfcards.rules.deals import deal_after, solitaire_deck
from golfcards.rules.solitaire import Hole, followers

_RANKS = range(ACE, KING + 1)
# Up and down in turn, so that one pass follows a whole run and chains of different lengths share the work.
_SWEEP = (*_RANKS, *reversed(_RANKS[1:-1]))


@dataclass(frozen=True)
class Solution:
    par: int
    moves: tuple[str, ...]  # to the end of the hole


@dataclass(frozen=True)
class _Space:
    """All the tableaux that columns of certain heights can shrink to."""

    strides: tuple[int, ...]  # what one card of each column adds to a tableau's number
    exposed: tuple[tuple[int, ...], ...]  # by column and depth: the tableaux in which that card is exposed
    by_cards_left: tuple[int, ...]


@lru_cache(maxsize=4)
def _space(heights: tuple[int, ...]) -> _Space:
    *strides, size = accumulate((height + 1 for height in heights), mul, initial=1)
    everything = (1 << size) - 1
    exposed, by_cards_played = [], [1]
    for height, stride in zip(heights, strides, strict=True):
        untouched, period = (1 << stride) - 1, stride * (height + 1)
        while period < size:
            untouched |= untouched << period
            period *= 2
        exposed.append(tuple((untouched & everything) << depth * stride for depth in range(height)))
        wider = [0] * (len(by_cards_played) + height)
        for played, tableaux in enumerate(by_cards_played):
            for depth in range(height + 1):
                wider[played + depth] |= tableaux << depth * stride
        by_cards_played = wider
    return _Space(tuple(strides), tuple(exposed), tuple(reversed(by_cards_played)))


class _Search:
    """Finds every tableau that can be reached, one waste card at a time."""

    def __init__(self, hole: Hole) -> None:
        self.hole = hole
        self.columns = [column[::-1] for column in hole.columns]  # exposed card first
        self.space = _space(tuple(map(len, self.columns)))
        self.follow = [(), *(followers(each, hole.options.rules) for each in _RANKS)]
        self.wastes = [rank(card) for card in (hole.waste, *hole.stock)]
        # reached[n] holds the tableaux that are possible before waste card n is played on.
        self.reached = [1]
        self._spread()
        self.cards_left, self.best = next(
            (left, found.bit_length() - 1)
            for left, tableaux in enumerate(self.space.by_cards_left)
            if (found := tableaux & self.reached[-1])
        )

    def _spread(self) -> None:
        plays: list[list[tuple[int, int]]] = [[] for _ in self.follow]
        for column, masks, stride in zip(self.columns, self.space.exposed, self.space.strides, strict=True):
            for card, mask in zip(column, masks, strict=True):
                plays[rank(card)].append((mask, stride))
        follow = [[each for each in ranks if plays[each]] for ranks in self.follow]
        # Where each rank is exposed and was not yet tried. A second try, with less stock, can gain nothing.
        untried = [0] * len(plays)
        for number, cards in enumerate(plays):
            for mask, _ in cards:
                untried[number] |= mask
        cleared = self.space.by_cards_left[0].bit_length()
        reached = 1
        for waste in self.wastes:
            if reached.bit_length() == cleared:
                return
            waiting = dict.fromkeys(follow[waste], reached)
            while waiting:
                for number in _SWEEP:
                    if number not in waiting or not (fresh := waiting.pop(number) & untried[number]):
                        continue
                    untried[number] ^= fresh
                    after = 0
                    for mask, stride in plays[number]:
                        if found := fresh & mask:
                            after = after | found << stride if after else found << stride
                    reached |= after
                    if after.bit_length() == cleared:
                        waiting.clear()
                        break
                    for each in follow[number]:
                        waiting[each] = waiting[each] | after if each in waiting else after
            self.reached.append(reached)

    @property
    def par(self) -> int:
        stock_left = len(self.hole.stock) - max(len(self.reached) - 2, 0)
        return solitaire.score(self.cards_left, stock_left, self.hole.options.bonus)

    def line(self) -> tuple[str, ...]:
        """Walks back from the best tableau, asking of each waste card which chain led there."""
        tableau, moves = self.best, []
        for turn in reversed(range(len(self.reached) - 1)):
            if not self.reached[turn] >> tableau & 1:
                chain, tableau = self._chain_to(tableau, turn)
                moves += [f"play {card}" for card in reversed(chain)]
            if turn:
                moves.append("draw")
        return tuple(reversed(moves))

    def _chain_to(self, goal: int, turn: int) -> tuple[Sequence[Card], int]:
        """A chain on that turn's waste card that ends in the goal, and the tableau that it starts from."""
        openers, starts = self.follow[self.wastes[turn]], self.reached[turn]
        ends: list[tuple[int, tuple[Card, ...]]] = [(goal, ())]
        seen = set()
        for tableau, chain in ends:
            for column, stride in zip(self.columns, self.space.strides, strict=True):
                played = tableau // stride % (len(column) + 1)
                if not played:
                    continue
                card, before = column[played - 1], tableau - stride
                number = rank(card)
                if (chain and rank(chain[0]) not in self.follow[number]) or (before, number) in seen:
                    continue
                if number in openers and starts >> before & 1:
                    return (card, *chain), before
                seen.add((before, number))
                ends.append((before, (card, *chain)))
        raise AssertionError("Every tableau that was reached has a chain that leads to it.")


def par(hole: Hole) -> int:
    """The lowest score that any line of play reaches from here."""
    return _Search(hole).par


def solve(hole: Hole) -> Solution:
    """Par, and a line that scores it."""
    search = _Search(hole)
    return Solution(search.par, search.line())


def numbered_hole(number: int, options: solitaire.Options) -> Hole:
    return solitaire.deal(options, 0, solitaire_deck(number))


def next_clearable(number: int, rules: str) -> int:
    """The first deal at or after this number that can be cleared."""
    options = solitaire.Options.parse({"rules": rules})
    while par(numbered_hole(number, options)) > 0:
        number = deal_after(number)
    return number
