"""What the networks that judge the chain games' positions have in common."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from golfcards.core.cards import KING
from golfcards.core.network import Layer, Matrix
from golfcards.games.chain.rules import CLEAR_BONUS, score

_DOUBT = 0.001  # strokes by which the best guess is worse than a certain clear


class Outlook(NamedTuple):
    """A network's guess at how a hole will end."""

    strokes: float  # to expect, without any bonus
    chance_of_clear: float
    spare_stock: float  # that chance, times the cards then left in the stock

    def expected_score(self, bonus: str, most_stock: int) -> float:
        """The score to expect under this bonus rule, if a clear can leave at most `most_stock` cards."""
        extra = {"none": 0, "two": CLEAR_BONUS * self.chance_of_clear, "stock": -self.spare_stock}[bonus]
        # A guess may overshoot, but it must never look better than a clear that is certain.
        return max(self.strokes + extra, score(0, most_stock, bonus) + _DOUBT)


def rank_step(one: int, other: int, wrap: bool) -> int:
    """How many ranks the other lies above the one. Where ranks wrap, by the shorter way round."""
    half = KING // 2
    return (other - one + half) % KING - half if wrap else other - one


def rank_layer(shared: Matrix, inputs: int, ranks: Sequence[int], row_of: Callable[[int, int], int]) -> Layer:
    """Builds a first layer that has a group of units for each rank, from weights that the ranks share.

    `row_of(input, rank)` is the row of `shared` that joins an input to that rank's group. The bias counts
    as one more input.
    """
    return Layer(
        [[weight for rank in ranks for weight in shared[row_of(row, rank)]] for row in range(inputs + 1)]
    )
