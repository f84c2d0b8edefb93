"""Many Six-card holes at once, for training: the rules and the network's inputs in NumPy arrays.

A hidden card is picked from the unseen ones only when it is turned up. The inputs are those of
golfcards.games.sixcard.bots.features, with one more axis for the holes.
"""

from collections import Counter
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from golfcards.core.cards import rank
from golfcards.games.sixcard.bots import features
from golfcards.games.sixcard.bots.features import DOWN, DOWNS, FIXED, FOURS, GRID, HIDDEN, RANKS, SOON, USUAL
from golfcards.games.sixcard.rules.options import Options
from tools.learner import Array

PARTNER = np.array([3, 4, 5, 0, 1, 2])
_TALLY = np.array([16**each for each in range(RANKS)] + [0, 0])  # a hexadecimal digit for each rank
_ONES = int(_TALLY.sum())


def at_least(times: int, grids: Array) -> Array:
    """A bit for each rank that a grid holds so many times."""
    return (_TALLY[grids].sum(-1) + (8 - times) * _ONES) & 8 * _ONES


def unpaired(grids: Array) -> Array:
    return ((grids[..., None] == np.arange(RANKS)) & (grids != grids[..., PARTNER])[..., None]).any(-2)


class Tables:
    def __init__(self, options: Options, count: int, rng: Any) -> None:
        self.options, self.rng = options, rng
        scoring = features.scoring(options)
        columns = [column for row in scoring.columns for column in row]
        self.points = np.array([*scoring.points, 0, 0])
        self.column_points = np.array([column.points for column in columns])
        self.fixed = np.zeros((len(columns), GRID), np.float32)
        for row, column in zip(self.fixed, columns, strict=True):
            for index, value in column.inputs:
                row[index] = value
        outs = np.array([column.outs for column in columns], np.float32)
        self.out_ranks, self.out_gains = outs[..., 0].astype(int), outs[..., 1]

        pack, holes = Counter(map(rank, options.pack)), np.arange(count)
        self.unseen = np.tile([pack[each] for each in range(RANKS)], (count, 1))
        self.buried = np.zeros_like(self.unseen)
        self.grids = np.full((count, options.players, 6), DOWN)
        self.top = self.reveal(holes)
        for seat in range(options.players):
            self.grids[:, seat, 0] = self.reveal(holes)
            second = 3 if options.opening == "column" else rng.choice([1, 1, 3], count)
            self.grids[holes, seat, second] = self.reveal(holes)

    def odds(self, holes: Array) -> tuple[Array, Array]:
        chances = self.unseen[holes] / self.unseen[holes].sum(1, keepdims=True)
        return chances.astype(np.float32), chances @ self.points[:RANKS]

    def reveal(self, holes: Array) -> Array:
        reach = self.unseen[holes].cumsum(1)
        cards = (reach <= self.rng.random(len(holes))[:, None] * reach[:, -1:]).sum(1)
        self.unseen[holes, cards] -= 1
        return cards

    def restock(self, holes: Array, needed: int = 1) -> None:
        short = holes[self.unseen[holes].sum(1) - (self.grids[holes] == DOWN).sum((1, 2)) < needed]
        self.unseen[short] += self.buried[short]
        self.buried[short] = 0

    def move(self, holes: Array, seat: int, take: Array, held: Array, choice: Array) -> None:
        """Choices 0 to 5 swap. From 6 on they discard, and turn up slot `choice - 6` if the rules say so."""
        self.buried[holes[~take], self.top[holes[~take]]] += 1
        slot, swap = choice % 6, choice < 6
        old = self.grids[holes, seat, slot]
        turned = (old == DOWN) & (swap | (self.options.after_discard == "flip"))
        old[turned] = self.reveal(holes[turned])
        self.grids[holes, seat, slot] = np.where(swap, held, old)
        self.top[holes] = np.where(swap, old, held)
        self.restock(holes)

    def savings(self, grids: Array, cards: Array, mean: Array) -> Array:
        """By hole, card and slot."""
        partners = grids[:, PARTNER]
        now = self.column_points[grids * 16 + partners] + mean[:, None] * (grids == DOWN)
        return now[:, None] - self.column_points[cards[..., None] * 16 + partners[:, None]]

    def scores(self) -> Array:
        points = self.column_points[self.grids[..., :3] * 16 + self.grids[..., 3:]].sum(-1)
        fours = (at_least(4, self.grids) > 0) * self.options.four_of_a_kind * 10
        return points + fours.sum(1, keepdims=True) - fours

    def grid_inputs(self, grids: Array, chances: Array, mean: Array, upstream: Array) -> Array:
        """By hole and grid."""
        inputs = np.zeros((*grids.shape[:2], GRID), np.float32)
        offsets = np.arange(len(grids))[:, None] * RANKS
        outs = np.zeros((2, *grids.shape[:2], 3), np.float32)
        soon = (upstream / 10).astype(np.float32)
        for column in range(3):
            kinds = grids[..., column] * 16 + grids[..., column + 3]
            inputs += self.fixed.take(kinds, 0)
            ranks, gains = self.out_ranks.take(kinds, 0) + offsets[..., None], self.out_gains.take(kinds, 0)
            outs[0] += gains * chances.take(ranks)
            outs[1] += gains * soon.take(ranks)
        inputs[..., FIXED:SOON], inputs[..., SOON:HIDDEN] = outs
        inputs[..., HIDDEN] = (grids >= RANKS).sum(-1) * (mean[:, None] - USUAL) / 2
        np.put_along_axis(inputs, DOWNS + (grids == DOWN).sum(-1, keepdims=True), 1, -1)
        if self.options.four_of_a_kind:
            threes, fours = at_least(3, grids), at_least(4, grids) > 0
            highest = np.log2(threes + 1.0).astype(int) // 4
            inputs[..., FOURS] = fours
            inputs[..., FOURS + 1] = 10 * chances.take(highest + offsets) * ((threes > 0) & ~fours)
        return inputs

    def gift_inputs(self, grids: Array, chances: Array, mean: Array) -> Array:
        """By hole and discard. The last discard is a card not yet seen."""
        savings = self.savings(grids, np.arange(RANKS)[None], mean)
        down, points = (grids == DOWN)[:, None], self.points[None, :RANKS]
        parts = [
            points / 10,
            (mean[:, None] - points).clip(0) / 5,
            (savings * down).max(-1).clip(0) / 5,
            (savings * ~down).max(-1).clip(0) / 5,
            (savings.max(-1) - 3).clip(0) / 5,
            unpaired(grids),
            ((grids[..., None] == np.arange(RANKS)).sum(1) == 3) * self.options.four_of_a_kind,
        ]
        gifts = np.stack(np.broadcast_arrays(*parts), -1).astype(np.float32)
        return np.concatenate([gifts, chances[:, None] @ gifts], 1)

    def context_inputs(self, grids: Array, chances: Array, mean: Array, turns: int) -> Array:
        others = self.grid_inputs(grids[:, 1:], chances, mean, np.zeros_like(chances))
        downs = (grids[:, 1:] == DOWN).sum(-1)
        parts = [
            others[:, 0],
            others.mean(1),
            10 * chances - 0.7,
            downs.min(1, keepdims=True) == np.array([1, 2, 3]),
            (downs == 1).sum(1, keepdims=True) / 2,
            mean[:, None] - USUAL,
            np.tile(features.rule_inputs(self.options, turns), (len(grids), 1)),
        ]
        return np.concatenate(parts, 1, dtype=np.float32)
