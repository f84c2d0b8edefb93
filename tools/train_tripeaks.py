"""Makes the weights of the hard TriPeaks bot by self-play. Needs NumPy.

    python -m tools.train_tripeaks wrap hidden --games 160000 --rate 0.004 --explore 0.1
    python -m tools.train_tripeaks standard hidden --start wrap-hidden --explore 0.1
    python -m tools.train_tripeaks wrap open --start wrap-hidden
    python -m tools.train_tripeaks standard open --start wrap-open
    python -m tools.train_tripeaks wrap hidden --start wrap-hidden --rate 0.001

The network learns, for a pause, how the hole will end: the strokes, the chance of a clear and the stock left
at a clear. It trains on random shuffles, never on numbered deals.
"""

import argparse
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from golfcards.core.cards import KING, PACK
from golfcards.games.chain.rules import followers
from golfcards.games.tripeaks.bots import features
from golfcards.games.tripeaks.bots.features import INPUTS, OF_CARD, OF_RANK, PAIRS, SHARED_ROWS, STOCK
from golfcards.games.tripeaks.bots.position import GONE, RANKS, UNKNOWN
from golfcards.games.tripeaks.rules import COVERS
from tools.learner import Array, Learner, apply, rectify, slope

FOLDER = Path(features.__file__).parent
DEALT = len(COVERS)
UNITS, LAST_UNITS = 24, 48  # for each rank, and in the layer that reads their sums
SHAPES = [(SHARED_ROWS, UNITS), (UNITS + DEALT + 1 + 1, LAST_UNITS), (LAST_UNITS + 1, 3)]
AT_ONCE = 256  # games between two fits
TRACE = 0.5  # how far a target trusts what happened later over what the network expects next
POOLING = 1 / 4  # scales the sum over the ranks while training; the saved weights include it
STRESS = np.array([1, 2, 0.2], np.float32)  # how much the error of each output counts
SIZES = np.array([4, 1, 4], np.float32)  # of a typical output; the saved weights include them


class PeaksLearner(Learner):
    """Its inputs are those of features.py, and then one for each number of cards left."""

    def prepare(self, wrap: bool) -> None:
        self.shared = np.array(
            [[features.shared_row(row, rank, wrap) for rank in RANKS] for row in range(INPUTS + 1)]
        )
        self.order = np.argsort(self.shared.ravel(), kind="stable")
        self.used, self.starts = np.unique(self.shared.ravel()[self.order], return_index=True)

    def rescale(self, power: int) -> None:
        """1 turns the weights in training into those of the file, and -1 turns them back."""
        self.layers[1][:UNITS] *= POOLING**power
        self.layers[2] *= SIZES**power

    def _forward(self, inputs: Array) -> tuple[Array, Array, Array, Array]:
        first = self.layers[0][self.shared].reshape(INPUTS + 1, -1)
        units = rectify(apply(first, inputs[:, :INPUTS])).reshape(-1, KING, UNITS)
        pooled = np.hstack([np.full(KING, POOLING, np.float32) @ units, inputs[:, INPUTS:]])
        last = rectify(apply(self.layers[1], pooled))
        return units, pooled, last, apply(self.layers[2], last) * SIZES

    def outputs(self, inputs: Array) -> Array:
        return self._forward(inputs)[-1]

    def slopes(self, inputs: Array, targets: Array) -> list[Array]:
        units, pooled, last, outputs = self._forward(inputs)
        error = (outputs - targets) * (STRESS * SIZES / len(inputs))
        at_last = error @ self.layers[2][:-1].T * np.sign(last)
        at_units = (at_last @ self.layers[1][:UNITS].T * POOLING)[:, None] * np.sign(units)
        spread = slope(inputs[:, :INPUTS], at_units.reshape(len(inputs), -1)).reshape(-1, UNITS)
        first = np.zeros_like(self.layers[0])
        first[self.used] = np.add.reduceat(spread[self.order], self.starts)
        return [first, slope(pooled, at_last), slope(last, error)]


class Tables:
    """The rules and the inputs as arrays. An outline is known by its number; that of a fresh deal is 0."""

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
        self.fits = np.zeros((UNKNOWN + 1, UNKNOWN + 1), bool)
        for waste in RANKS:
            self.fits[waste, list(followers(waste, rules))] = True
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
        """`known` has a rank or UNKNOWN for each place, and `unseen` a count for each rank."""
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
        """Position.pauses() for many games: the game, the outline and the waste of each pause."""
        games, found = np.arange(len(outline)), []
        while len(games):
            turning = (self.free[outline] & (known[games] == UNKNOWN)).any(1)
            fitting = self.free[outline] & self.fits[waste[:, None], known[games]] & ~turning[:, None]
            stops = (stock[games] > 0) | ~fitting.any(1)
            found.append(np.stack([games, outline, np.where(turning, waste, UNKNOWN)])[:, stops])
            row, place = np.nonzero(fitting)
            games, outline, waste = games[row], self.after[outline[row], place], known[games[row], place]
            first = np.unique((games * len(self.after) + outline) * UNKNOWN + waste, return_index=True)[1]
            games, outline, waste = games[first], outline[first], waste[first]
        return list(np.hstack(found))


def play(
    learner: PeaksLearner, tables: Tables, hidden: bool, rng: Any, explore: float
) -> tuple[Array, Array, float]:
    """Examples from a batch of holes, and the mean strokes."""
    decks = rng.permuted(np.tile(np.array(RANKS).repeat(4), (AT_ONCE, 1)), axis=1)
    outline, waste, stock = np.zeros(AT_ONCE, int), decks[:, DEALT], np.full(AT_ONCE, STOCK)
    turns, strokes = [], 0
    while len(decks):
        face_down = tables.present[outline] & ~tables.free[outline] & hidden
        known = np.where(face_down, UNKNOWN, decks[:, :DEALT])
        out_of_sight = np.hstack([face_down, np.arange(STOCK, -1, -1) < stock[:, None]])
        unseen = (np.where(out_of_sight, decks, GONE)[:, None] == np.array(RANKS)[:, None]).sum(2)
        games, outlines, wastes = tables.pauses(known, outline, waste, stock)
        inputs = tables.inputs(outlines, known[games], wastes, stock[games], unseen[games])
        left = tables.left[outlines]
        over = (left == 0) | ((wastes == UNKNOWN) & (stock[games] == 0))
        final = np.stack([left, left == 0, np.where(left, 0, stock[games])], 1)
        values = np.where(over[:, None], final, learner.outputs(inputs))
        merit = np.where(left, values[:, 0], -np.inf)
        starts = np.searchsorted(np.sort(games), np.arange(len(decks)))
        best = np.lexsort((merit, games))[starts]
        chosen = np.lexsort((merit + rng.normal(0, explore, len(games)), games))[starts]
        goes_on = ~over[chosen]
        strokes += left[chosen][~goes_on].sum()
        turns.append((inputs[chosen[goes_on]], values[chosen], values[best], goes_on))
        decks, stock, outline, waste = (
            each[goes_on] for each in (decks, stock, outlines[chosen], wastes[chosen])
        )
        draws = waste == UNKNOWN
        waste = np.where(draws, decks[np.arange(len(decks)), -stock], waste)
        stock = np.where(draws, stock - 1, stock)
    examples, targets, ahead = [], [], np.zeros((0, 3))
    for inputs, value, best, goes_on in reversed(turns):
        examples.append(inputs)
        targets.append(ahead)
        best[goes_on] += TRACE * (ahead - value[goes_on])
        ahead = best
    return np.concatenate(examples), np.concatenate(targets), strokes / AT_ONCE


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the hard TriPeaks bot.")
    parser.add_argument("rules", choices=["wrap", "standard"])
    parser.add_argument("peaks", choices=["hidden", "open"])
    parser.add_argument("--start", help="the weights to start from, such as wrap-hidden")
    parser.add_argument("--games", type=int, default=64_000)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--explore", type=float, default=0.03, help="the noise on its choices, in strokes")
    arguments = parser.parse_args()
    rng = np.random.default_rng(1)
    if arguments.start:
        learner = PeaksLearner.load(FOLDER / f"{arguments.start}.bin")
        learner.rescale(-1)
    else:
        learner = PeaksLearner.fresh(SHAPES, rng)
    learner.prepare(wrap=arguments.rules == "wrap")
    tables, rounds, strokes = Tables(arguments.rules), arguments.games // AT_ONCE, []
    for done in range(1, rounds + 1):
        inputs, targets, mean = play(learner, tables, arguments.peaks == "hidden", rng, arguments.explore)
        learner.fit(inputs, targets, arguments.rate * (1.01 - done / rounds), rng, batch=256)
        strokes.append(mean)
        if done % 50 == 0 or done == rounds:
            print(f"{done * AT_ONCE} games: {np.mean(strokes[-50:]):.2f} strokes", flush=True)
    learner.rescale(1)
    learner.save(FOLDER / f"{arguments.rules}-{arguments.peaks}.bin")


if __name__ == "__main__":
    main()
