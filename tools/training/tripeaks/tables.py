"""TriPeaks' rules and the network's inputs, as NumPy arrays that serve many holes at once."""

from itertools import product

import numpy as np

from golfcards.core.cards import KING, PACK
from golfcards.games.tripeaks.bots import features
from golfcards.games.tripeaks.bots.features import OF_CARD, OF_RANK, PAIRS, STOCK
from golfcards.games.tripeaks.bots.position import GONE, RANKS, UNKNOWN
from golfcards.games.tripeaks.rules import COVERS
from tools.training.chain import fit_table
from tools.training.learner import Array

DEALT = len(COVERS)  # cards in the peaks


class Tables:
    """Look-up tables of the legal moves and the network's inputs, for every outline of the peaks.

    An outline says which places in the peaks still hold a card. Outlines are numbered, and a fresh deal's is
    0.
    """

    def __init__(self, rules: str) -> None:
        outlines = [(1,) * DEALT]
        numbers, plays = {outlines[0]: 0}, []
        for number, outline in enumerate(outlines):
            for place, covers in enumerate(COVERS):
                if outline[place] and not any(outline[cover] for cover in covers):
                    after = (*outline[:place], 0, *outline[place + 1 :])
                    if after not in numbers:
                        numbers[after] = len(outlines)
                        outlines.append(after)
                    plays.append((number, place, numbers[after]))
        self.present = np.array(outlines, bool)
        self.after = np.zeros(self.present.shape, int)
        before, places, self.after[before, places] = np.array(plays).T
        self.free, self.left = self.after > 0, self.present.sum(1)
        self.cards = np.array(
            [
                [[inputs.count(kind) for kind in range(OF_CARD)] for inputs in features.card_inputs(outline)]
                for outline in outlines
            ],
            np.int8,
        )
        self.fits = fit_table(rules)
        self.near, self.far, _ = np.array(PAIRS).T
        self.pairs = np.zeros((len(PAIRS), UNKNOWN + 1, UNKNOWN + 1), np.int8)  # 0 where there is no input
        for (index, (_, _, lie)), near, far in product(enumerate(PAIRS), RANKS, RANKS):
            self.pairs[index, near, far] = features.pair_input(lie, near, far, rules == "wrap") or 0
        self.unseen = np.array(
            [
                [
                    [features.unseen_inputs(count, size, stock) for count in range(5)]
                    for stock in range(STOCK + 1)
                ]
                for size in range(len(PACK))
            ],
            np.float32,
        )

    def inputs(self, outline: Array, known: Array, waste: Array, stock: Array, unseen: Array) -> Array:
        """The network's inputs for many positions.

        `known` has a rank or UNKNOWN for each place, and `unseen` a count for each rank.
        """
        rows, peaks = np.arange(len(outline)), np.where(self.present[outline], known, GONE)
        by_rank = np.zeros((len(rows), UNKNOWN, OF_RANK), np.float32)
        holds = np.eye(UNKNOWN + 1, dtype=np.float32)[:, 1:][peaks].transpose(0, 2, 1)
        by_rank[:, :, :OF_CARD] = holds @ self.cards[outline].astype(np.float32)
        near = peaks[:, self.near]
        kinds = self.pairs.take(
            (np.arange(len(PAIRS)) * (UNKNOWN + 1) + near) * (UNKNOWN + 1) + peaks[:, self.far]
        )
        row, pair = np.nonzero(kinds)
        np.add.at(by_rank, (row, near[row, pair] - 1, kinds[row, pair]), 1)
        by_rank[rows, waste - 1, features.WASTE] = 1
        by_rank[:, :KING, features.UNSEEN :] = self.unseen[unseen.sum(1)[:, None], stock[:, None], unseen]
        sizes = np.eye(STOCK + 1, dtype=np.float32)[stock]
        return np.hstack(
            [by_rank.reshape(len(rows), -1), sizes, np.eye(DEALT + 1, dtype=np.float32)[self.left[outline]]]
        )

    def pauses(self, known: Array, outline: Array, waste: Array, stock: Array) -> list[Array]:
        """Finds, for many holes, every position at which the player can stop playing cards and see a new one.

        The new card is drawn from the stock, or turned up in the peaks. Returns three arrays with an entry
        for each position: its hole, its outline (which places still hold cards), and the rank on the waste,
        which is UNKNOWN if a draw comes next.
        """
        holes, found = np.arange(len(outline)), []
        while len(holes):
            turning = (self.free[outline] & (known[holes] == UNKNOWN)).any(1)
            fitting = self.free[outline] & self.fits[waste[:, None], known[holes]] & ~turning[:, None]
            stops = (stock[holes] > 0) | ~fitting.any(1)
            found.append(np.stack([holes, outline, np.where(turning, waste, UNKNOWN)])[:, stops])
            row, place = np.nonzero(fitting)
            holes, outline, waste = holes[row], self.after[outline[row], place], known[holes[row], place]
            first = np.unique((holes * len(self.after) + outline) * UNKNOWN + waste, return_index=True)[1]
            holes, outline, waste = holes[first], outline[first], waste[first]
        return list(np.hstack(found))
