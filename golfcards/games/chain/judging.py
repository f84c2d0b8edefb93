"""Code shared by the neural networks that estimate how a position of a chain game will end."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from golfcards.core.cards import KING
from golfcards.core.network import Layer, Matrix
from golfcards.games.chain.rules import CLEAR_BONUS, score

_DOUBT = 0.001  # strokes by which the best guess is worse than a certain clear


class Outlook(NamedTuple):
    """A neural network's estimate of how a hole will end: the strokes, and the chance to clear the table."""

    strokes: float  # to expect, without any bonus
    chance_of_clear: float
    spare_stock: float  # that chance, times the cards then left in the stock

    def expected_score(self, bonus: str, most_stock: int) -> float:
        """The hole's expected score, including what the `bonus` option awards for clearing the table.

        `most_stock` is the most cards that the stock could still hold when the table is cleared.
        """
        extra = {"none": 0, "two": CLEAR_BONUS * self.chance_of_clear, "stock": -self.spare_stock}[bonus]
        # A guess may overshoot, but it must never look better than a clear that is certain.
        return max(self.strokes + extra, score(0, most_stock, bonus) + _DOUBT)


def rank_step(one: int, other: int, wrap: bool) -> int:
    """The rank `other` minus the rank `one`. With `wrap`, King and Ace adjoin and the shorter way counts."""
    half = KING // 2
    return (other - one + half) % KING - half if wrap else other - one


def rank_layer(shared: Matrix, inputs: int, ranks: Sequence[int], row_of: Callable[[int, int], int]) -> Layer:
    """Builds a neural network's first layer, with one group of units for each card rank.

    All the groups take their weights from the one matrix `shared`. `row_of(input, rank)` is the row of
    `shared` that joins an input to that rank's group. The bias counts as one more input.
    """
    return Layer(
        [[weight for rank in ranks for weight in shared[row_of(row, rank)]] for row in range(inputs + 1)],
        has_small_sums=True,
    )
