"""Many Six-card holes at once, for training: the rules in NumPy arrays, with a first axis for the holes.

A card is picked from the unseen ones only when somebody sees it, so a grid holds what its owner knows.
A choice is what to do with the card in hand. Below the grid's size it is the slot to swap. From there on it
discards, and turns up slot `choice - size` if the rules say so.
"""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Self

import numpy as np

from golfcards.core.cards import rank
from golfcards.games.sixcard.bots import features
from golfcards.games.sixcard.bots.grids import DOWN, KEPT, KEPT_LOW, LOW, PEEKED, RANKS, SECRETS, is_match
from golfcards.games.sixcard.bots.odds import scoring
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import FOUR, FOUR_OF_A_KIND_PENALTY, out_penalty
from tools.training.learner import Array, Rng

SYMBOLS = max(SECRETS) + 1  # ranks and marks
PUBLIC = 0  # in place of a mark, for a card that is no secret
_TALLY = np.array([16**each if each < RANKS else 0 for each in range(SYMBOLS)])  # a hex digit for each rank
_ONES = int(_TALLY.sum())
_STATE = ("unseen", "buried", "grids", "marks", "top", "out")


def at_least(times: int, grids: Array) -> Array:
    """For each grid, a number with a bit set for each rank that it holds at least so many times."""
    return (_TALLY[grids].sum(-1) + (8 - times) * _ONES) & 8 * _ONES


@dataclass(frozen=True)
class Columns:
    """Look-up tables with a row for each kind of column.

    A kind is the column's cards, read as the digits of one number.
    """

    points: Array
    matched: Array
    inputs: Array
    out_ranks: Array
    out_gains: Array


@cache
def _columns(rows: int, joker_points: int, twos: int, negative_pairs: str) -> Columns:
    table = scoring(Options(joker_points=joker_points, twos=twos, negative_pairs=negative_pairs))
    kinds = list(product(range(SYMBOLS), repeat=rows))
    inputs = np.zeros((len(kinds), features.GRID), np.float32)
    inputs[:, : features.FIXED] = [features.fixed_inputs(cards, table) for cards in kinds]
    outs = np.array([table[cards].outs for cards in kinds], np.float32)
    points = np.array([table[cards].points for cards in kinds])
    return Columns(points, np.array([*map(is_match, kinds)]), inputs, outs[..., 0].astype(int), outs[..., 1])


class Tables:
    """The cards of many holes that are played at once under the same rules."""

    def __init__(self, options: Options, count: int, rng: Rng) -> None:
        self.options, self.rng, self.size = options, rng, options.cards
        shape = options.shape
        self.columns = _columns(shape.rows, options.joker_points, options.twos, options.negative_pairs)
        self.points = np.zeros(SYMBOLS, int)
        self.points[:RANKS] = scoring(options).points
        self.column_of = np.arange(self.size) % shape.columns
        self._digits = SYMBOLS ** (shape.rows - 1 - np.arange(self.size) // shape.columns)

        pack, holes = Counter(map(rank, options.pack)), np.arange(count)
        self.unseen = np.tile([pack[each] for each in range(RANKS)], (count, 1))
        self.buried = np.zeros_like(self.unseen)
        self.grids = np.full((count, options.players, self.size), DOWN)
        self.marks = np.full_like(self.grids, PUBLIC)
        self.out = np.full(count, -1)
        self.top = self.reveal(holes)
        opened = {"column": shape.column(0), "any": range(shape.rows), "peek": shape.bottom_row}
        for seat, slot in product(range(options.players), opened[options.opening]):
            self.grids[:, seat, slot] = self.reveal(holes)
            self.marks[:, seat, slot] = PEEKED if options.peeking else PUBLIC

    def part(self, holes: Array) -> Self:
        """A copy of some of the holes."""
        part = copy(self)
        for name in _STATE:
            setattr(part, name, getattr(self, name)[holes])
        return part

    def joined(self, others: Sequence[Self]) -> Self:
        """A copy of these holes, followed by the others'."""
        whole = copy(self)
        for name in _STATE:
            setattr(whole, name, np.concatenate([getattr(each, name) for each in (self, *others)]))
        return whole

    def kinds(self, grids: Array) -> Array:
        """The kind of each column of these grids."""
        digits, width = grids * self._digits, self.options.shape.columns
        return sum(digits[..., start : start + width] for start in range(0, self.size, width))

    def kinds_after(self, grids: Array, cards: Array) -> Array:
        """For each hole, card and slot: the kind of that slot's column with the card in it."""
        emptied = self.kinds(grids)[:, self.column_of] - grids * self._digits
        return emptied[:, None] + cards[..., None] * self._digits

    def seen_by(self, holes: Array, seat: int) -> Array:
        """The grids in playing order from this seat, as it knows them."""
        grids, marks = (np.roll(each[holes], -seat, 1) for each in (self.grids, self.marks))
        marks[:, 0] = PUBLIC
        return np.where(marks == PUBLIC, grids, marks)

    def odds(self, holes: Array, seat: int | None = None) -> tuple[Array, Array]:
        """Each rank's chance of being the next card, and that card's mean points, in each hole.

        They are as this seat sees them, or with no seat as one who knew every secret would.
        """
        unseen = self.unseen[holes]
        if seat is not None and self.options.peeking:
            secret = self.marks[holes] != PUBLIC
            secret[:, seat] = False
            np.add.at(unseen, (secret.nonzero()[0], self.grids[holes][secret]), 1)
        chances = unseen / unseen.sum(1, keepdims=True)
        return chances.astype(np.float32), chances @ self.points[:RANKS]

    def reveal(self, holes: Array) -> Array:
        """Takes a random unseen card in each of these holes, and returns their ranks."""
        reach = self.unseen[holes].cumsum(1)
        cards = (reach <= self.rng.random(len(holes))[:, None] * reach[:, -1:]).sum(1)
        self.unseen[holes, cards] -= 1
        return cards

    def restock(self, holes: Array, needed: int = 1) -> None:
        """Turns the buried discards into stock, in those holes that have fewer cards than needed."""
        short = holes[self.unseen[holes].sum(1) - (self.grids[holes] == DOWN).sum((1, 2)) < needed]
        self.unseen[short] += self.buried[short]
        self.buried[short] = 0

    def move(self, holes: Array, seat: int, take: Array, held: Array, choice: Array) -> None:
        """Ends this seat's turn in these holes, by making `choice` with the card that it holds."""
        self.buried[holes[~take], self.top[holes[~take]]] += 1
        slot, swap = choice % self.size, choice < self.size
        old = self.grids[holes, seat, slot]
        if self.options.peeking:
            marks = np.where((old != DOWN) & (self.points[old] <= LOW), KEPT_LOW, KEPT)
            self.marks[holes[swap], seat, slot[swap]] = np.where(take, PUBLIC, marks)[swap]
        turned = (old == DOWN) & (swap | (self.options.after_discard == "flip"))
        old[turned] = self.reveal(holes[turned])
        self.grids[holes, seat, slot] = np.where(swap, held, old)
        self.top[holes] = np.where(swap, old, held)
        self.restock(holes)
        if not self.options.peeking:
            self.out[holes[(self.out[holes] < 0) & (self.grids[holes, seat] != DOWN).all(1)]] = seat

    def savings(self, grids: Array, mean: Array) -> Array:
        """The points that a swap would save, for each hole, new rank and slot."""
        points = self.columns.points
        now = points[self.kinds(grids)[:, self.column_of]] + mean[:, None] * (grids >= RANKS)
        return now[:, None] - points[self.kinds_after(grids, np.arange(RANKS)[None])]

    def scores(self) -> Array:
        points = self.columns.points[self.kinds(self.grids)].sum(-1)
        if self.options.out_penalty != "none":
            for hole in np.flatnonzero(self.out >= 0):
                own, *others = np.roll(points[hole], -self.out[hole])
                points[hole, self.out[hole]] += out_penalty(own, min(others), self.options)
        if not self.options.four_of_a_kind:
            return points
        fours = np.where(at_least(FOUR, self.grids) > 0, FOUR_OF_A_KIND_PENALTY, 0)
        return points + fours.sum(1, keepdims=True) - fours
