"""What the network is told of a position before a draw. Ranks count from 0 here."""

from collections.abc import Sequence
from itertools import accumulate, combinations

from golfcards.games.solitaire.rules import ROWS

RANKS, STOCK = 13, 16
# A column is a number in this base, with a digit from 1 to 13 for each card. The last one is exposed.
BASE = RANKS + 1

# The first layer has the same inputs for each rank: first counts of its cards in the columns, then the stock.
_DEPTH, _BENEATH, _ON, _OVER, OF_COLUMNS, OF_RANK = accumulate((ROWS, ROWS - 1, 2, 3, 4), initial=0)
RANK_INPUTS = RANKS * OF_RANK
INPUTS = RANK_INPUTS + STOCK + 1
_REACH = 3  # Ranks further apart than this share their weights.
SHARED_ROWS = (2 * _REACH + 2) * OF_RANK + STOCK + 1 + RANKS
SHAPE = ROWS + 1 + 3 * (ROWS - 1) + 1  # the inputs for the shape of a column


def column_ranks(column: int) -> list[int]:
    """From the exposed card down."""
    ranks = []
    while column:
        column, digit = divmod(column, BASE)
        ranks.append(digit - 1)
    return ranks


def _step(one: int, other: int, wrap: bool) -> int:
    return (other - one + 6) % RANKS - 6 if wrap else other - one


def column_inputs(ranks: Sequence[int], wrap: bool) -> list[int]:
    """The inputs that a column adds 1 to: where each card lies, and whether it lies over a neighbour."""
    inputs = []
    for depth, rank in enumerate(ranks):
        inputs.append(rank * OF_RANK + _DEPTH + depth)
        inputs += [rank * OF_RANK + _BENEATH + each for each in range(len(ranks) - depth - 1)]
    for (depth, upper), (deeper, lower) in combinations(enumerate(ranks), 2):
        if abs(step := _step(upper, lower, wrap)) <= 1:
            kind = _ON + (step > 0) if step and deeper == depth + 1 else _OVER + step + 1
            inputs.append(upper * OF_RANK + kind)
    return inputs


def shape_inputs(ranks: Sequence[int], wrap: bool) -> list[int]:
    """The column's height, and how near in rank its touching cards are."""
    inputs = [len(ranks)]
    for (depth, upper), (deeper, lower) in combinations(enumerate(ranks), 2):
        gap = abs(_step(upper, lower, wrap))
        if deeper == depth + 1 and gap <= 2:
            inputs.append(ROWS + 1 + 3 * depth + gap)
        elif gap == 1:
            inputs.append(SHAPE - 1)
    return inputs


def stock_inputs(count: int, size: int) -> list[float]:
    """For a rank that has this many cards in a stock of that size."""
    return [count >= 1, count >= 2, max(count - 2, 0), 4 * count / (size + 2)]


def shared_row(row: int, rank: int, wrap: bool) -> int:
    """The stored weights that join an input to this rank's units. Row INPUTS is the bias."""
    if row >= RANK_INPUTS:
        return (2 * _REACH + 2) * OF_RANK + row - RANK_INPUTS + (rank if row == INPUTS else 0)
    source, kind = divmod(row, OF_RANK)
    step = _step(rank, source, wrap)
    return (step + _REACH if abs(step) <= _REACH else 2 * _REACH + 1) * OF_RANK + kind
