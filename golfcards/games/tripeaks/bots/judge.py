"""Guesses how a hole will end, from a pause. tools/train_tripeaks.py makes the weights.

The network looks at each rank among its neighbours, adds up what it found, and draws its conclusion.
"""

from functools import lru_cache

from golfcards.core.network import ONE, Layer, load
from golfcards.games.tripeaks.bots import features
from golfcards.games.tripeaks.bots.features import INPUTS, OF_RANK, PAIRS, STOCK_INPUTS, UNSEEN, WASTE
from golfcards.games.tripeaks.bots.position import GONE, OUTLINE, RANKS, UNKNOWN, Position

_NO_RANK = (GONE, UNKNOWN)
_CACHED = 256  # A sum of the first layer takes under 3 kB.
_card_inputs = lru_cache(maxsize=_CACHED)(features.card_inputs)


class Judge:
    def __init__(self, rules: str, peaks: str) -> None:
        wrap = rules == "wrap"
        shared, last, outputs = load("golfcards.games.tripeaks.bots", f"{rules}-{peaks}.bin")
        self._units = len(shared[0])
        self._ranks = Layer(
            [
                [weight for rank in RANKS for weight in shared[features.shared_row(row, rank, wrap)]]
                for row in range(INPUTS + 1)
            ]
        )
        self._last, self._outputs = Layer(last), Layer(outputs)
        self._pairs = {
            (lie, near, far): self._row(near, kind)
            for lie in {lie for _, _, lie in PAIRS}
            for near in RANKS
            for far in RANKS
            if (kind := features.pair_input(lie, near, far, wrap)) is not None
        }
        self._card = lru_cache(maxsize=_CACHED)(self._card_sums)
        self._unseen = lru_cache(maxsize=_CACHED)(self._unseen_sums)
        self._unseen_rank = lru_cache(maxsize=_CACHED)(self._unseen_rank_sums)

    def _row(self, rank: int, kind: int) -> int:
        return self._ranks.rows[(rank - 1) * OF_RANK + kind]

    def _card_sums(self, rank: int, inputs: tuple[int, ...]) -> int:
        return sum(self._row(rank, kind) for kind in inputs)

    def _unseen_rank_sums(self, rank: int, count: int, unseen: int, stock: int) -> int:
        return self._ranks.weigh(features.unseen_inputs(count, unseen, stock), (rank - 1) * OF_RANK + UNSEEN)

    def _unseen_sums(self, unseen: bytes, stock: int) -> int:
        return sum(self._unseen_rank(rank, unseen.count(rank), len(unseen), stock) for rank in set(unseen))

    def outlook(self, pause: Position) -> list[float]:
        """The strokes to expect, the chance of a clear, and that chance times the stock then left."""
        peaks, waste, stock, unseen = pause
        sums = self._row(waste, WASTE) + self._ranks.rows[STOCK_INPUTS + stock]
        for rank, inputs in zip(peaks, _card_inputs(peaks.translate(OUTLINE)), strict=True):
            if rank:
                sums += self._card(rank, inputs)
        for near, far, lie in PAIRS:
            if peaks[far] not in _NO_RANK and (row := self._pairs.get((lie, peaks[near], peaks[far]))):
                sums += row
        units = self._ranks.rectified(ONE * sums + self._unseen(unseen, stock))
        pooled = [sum(units[unit :: self._units]) for unit in range(self._units)]
        last = self._last.sums(pooled) + ONE * self._last.rows[self._units + pause.cards_left]
        return self._outputs.outputs(self._outputs.sums(self._last.rectified(last)))


judge = lru_cache(maxsize=1)(Judge)
