"""The Six-card rules in NumPy, for playing many holes at once in training. An array's first axis is the hole.

A face-down card gets its rank, at random, only when somebody sees it. So a grid holds just what its owner
knows.

A "choice" is a number that says what to do with the card in hand. If it is less than the grid's size, it is
the slot to swap the card into. Otherwise the card is discarded, and slot `choice - size` is turned up if the
rules say so.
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
    """Finds the ranks that each grid holds at least `times` times, as one bit mask for each grid."""
    return (_TALLY[grids].sum(-1) + (8 - times) * _ONES) & 8 * _ONES


@dataclass(frozen=True)
class Columns:
    """Look-up tables of facts about every possible column of cards, such as its points.

    A column's index in the tables, called its kind, is its cards read as the digits of one number.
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
        """A new Tables that holds copies of only these holes."""
        part = copy(self)
        for name in _STATE:
            setattr(part, name, getattr(self, name)[holes])
        return part

    def joined(self, others: Sequence[Self]) -> Self:
        """A new Tables that holds copies of this one's holes, followed by the holes of `others`."""
        whole = copy(self)
        for name in _STATE:
            setattr(whole, name, np.concatenate([getattr(each, name) for each in (self, *others)]))
        return whole

    def kinds(self, grids: Array) -> Array:
        """Encodes each column of these grids as one number, which indexes the tables in `Columns`."""
        digits, width = grids * self._digits, self.options.shape.columns
        return sum(digits[..., start : start + width] for start in range(0, self.size, width))

    def kinds_after(self, grids: Array, cards: Array) -> Array:
        """The number that would identify a slot's column if a card were swapped into that slot.

        The result has an entry for each hole, card and slot. The numbers index the tables in `Columns`.
        """
        emptied = self.kinds(grids)[:, self.column_of] - grids * self._digits
        return emptied[:, None] + cards[..., None] * self._digits

    def seen_by(self, holes: Array, seat: int) -> Array:
        """Every player's grid as this seat knows it, in playing order starting with the seat's own."""
        grids, marks = (np.roll(each[holes], -seat, 1) for each in (self.grids, self.marks))
        marks[:, 0] = PUBLIC
        return np.where(marks == PUBLIC, grids, marks)

    def odds(self, holes: Array, seat: int | None = None) -> tuple[Array, Array]:
        """For each hole: the chance that the next card has each rank, and that card's expected points.

        Both are worked out from what `seat` has seen. With no seat, they use what any player has seen.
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
        """Turns the discards under the top one into stock, in holes with fewer than `needed` stock cards."""
        short = holes[self.unseen[holes].sum(1) - (self.grids[holes] == DOWN).sum((1, 2)) < needed]
        self.unseen[short] += self.buried[short]
        self.buried[short] = 0

    def move(self, holes: Array, seat: int, take: Array, held: Array, choice: Array) -> None:
        """Ends this seat's turn in these holes: swaps the card `held` into the grid, or discards it.

        A `choice` below the grid's size is the slot to swap, and any other discards. `take` says whether the
        card came from the discard pile.
        """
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
        """For each hole, rank and slot: the points saved by swapping a card of that rank into that slot."""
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
