"""The neural network that estimates how a TriPeaks hole will end, just before a card is drawn or turned up.

The network evaluates each rank from the cards of that rank and of nearby ones, adds up the results, and
computes its estimate from the sums. tools/training/tripeaks trains the weights.
"""

from functools import lru_cache, partial

from golfcards.core.network import Layer, Sums, load
from golfcards.games.chain.judging import rank_layer
from golfcards.games.tripeaks.bots import features
from golfcards.games.tripeaks.bots.features import INPUTS, OF_RANK, PAIRS, STOCK_INPUTS, UNSEEN, WASTE
from golfcards.games.tripeaks.bots.position import GONE, OUTLINE, RANKS, UNKNOWN, Position
from golfcards.games.tripeaks.rules import PLACES

_NO_RANK = (GONE, UNKNOWN)
# For each place: the nearer places with which it makes a pair, and how the two lie.
_NEARER = [[(near, lie) for near, far, lie in PAIRS if far == place] for place in range(len(PLACES))]
_CACHED = 256  # The first layer's sums take under 3 kB.
_card_inputs = lru_cache(maxsize=_CACHED)(features.card_inputs)


def _input(rank: int, kind: int) -> int:
    """The index, among all the network's inputs, of input number `kind` in this rank's group of inputs."""
    return (rank - 1) * OF_RANK + kind


def weights_name(rules: str, peaks: str, scoring: str) -> str:
    return f"{rules}-{peaks}-points.bin" if scoring == "points" else f"{rules}-{peaks}.bin"


class Judge:
    """A neural network that estimates how a hole will end from a position.

    Each choice of the game options `rules`, `peaks` and `scoring` has its own trained weights.
    """

    def __init__(self, rules: str, peaks: str, scoring: str) -> None:
        wrap = rules == "wrap"
        shared, last, outputs = load("golfcards.games.tripeaks.bots", weights_name(rules, peaks, scoring))
        self._ranks = rank_layer(shared, INPUTS, RANKS, partial(features.shared_row, wrap=wrap))
        self._last, self._outputs = Layer(last), Layer(outputs)
        self._units_per_rank = len(shared[0])
        self._pair_inputs = {
            (lie, near, far): _input(near, kind)
            for lie in {lie for _, _, lie in PAIRS}
            for near in RANKS
            for far in RANKS
            if (kind := features.pair_input(lie, near, far, wrap)) is not None
        }
        self._card_sums = lru_cache(maxsize=_CACHED)(self._weigh_card)
        self._unseen_sums = lru_cache(maxsize=_CACHED)(self._weigh_unseen)
        self._unseen_rank_sums = lru_cache(maxsize=_CACHED)(self._weigh_unseen_rank)

    def outputs(self, pause: Position) -> list[float]:
        """The three figures of an `Outlook`, or for points of a `Prospect`."""
        units, step = self._ranks.rectified(self._weigh(pause)), self._units_per_rank
        pooled = [sum(units[unit::step]) for unit in range(step)]
        sums = self._last.weigh_units(pooled) + self._last.weigh_ones([len(pooled) + pause.cards_left])
        return self._outputs.outputs(self._outputs.weigh_units(self._last.rectified(sums)))

    def _weigh(self, pause: Position) -> Sums:
        peaks, waste, stock, unseen = pause
        ones = [_input(waste, WASTE), STOCK_INPUTS + stock]
        for far, nearer in enumerate(_NEARER):
            if peaks[far] not in _NO_RANK:
                for near, lie in nearer:
                    if (pair := self._pair_inputs.get((lie, peaks[near], peaks[far]))) is not None:
                        ones.append(pair)
        sums = self._ranks.weigh_ones(ones) + self._unseen_sums(unseen, stock)
        for rank, kinds in zip(peaks, _card_inputs(peaks.translate(OUTLINE)), strict=True):
            if rank != GONE:
                sums += self._card_sums(rank, kinds)
        return sums

    def _weigh_card(self, rank: int, kinds: tuple[int, ...]) -> Sums:
        return self._ranks.weigh_ones([_input(rank, kind) for kind in kinds])

    def _weigh_unseen(self, unseen: bytes, stock: int) -> Sums:
        return sum(
            self._unseen_rank_sums(rank, unseen.count(rank), len(unseen), stock) for rank in set(unseen)
        )

    def _weigh_unseen_rank(self, rank: int, count: int, unseen: int, stock: int) -> Sums:
        return self._ranks.weigh_numbers(features.unseen_inputs(count, unseen, stock), _input(rank, UNSEEN))


judge = lru_cache(maxsize=1)(Judge)
