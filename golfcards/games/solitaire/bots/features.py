"""Encodes a position, just before a draw, as the inputs of the Solitaire bots' neural network.

Ranks count from 0 here.
"""

from collections.abc import Sequence
from itertools import combinations

from golfcards.core import cards
from golfcards.games.chain.judging import rank_step
from golfcards.games.solitaire.rules import ROWS, STOCK

RANKS = len(cards.RANKS)
# A column is a number in this base, with a digit from 1 to 13 for each card. The last one is exposed.
BASE = RANKS + 1

# The first layer has the same inputs for each rank: first counts of its cards in the columns, then the stock.
_DEPTH = 0  # cards that lie under 0, 1, 2… others
_BENEATH = _DEPTH + ROWS  # cards that cover at least 1, 2… others
_ON_LOWER = _BENEATH + ROWS - 1  # cards that lie right on the next lower rank
_ON_HIGHER = _ON_LOWER + 1  # and on the next higher
_OVER = _ON_HIGHER + 1  # any other that lies over the next lower rank, the same rank, or the next higher
OF_COLUMNS = _OVER + 3
OF_RANK = OF_COLUMNS + 4  # with those of stock_inputs()
RANK_INPUTS = RANKS * OF_RANK
INPUTS = RANK_INPUTS + STOCK + 1
_REACH = 3  # Ranks further apart than this share their weights.
_FAR = 2 * _REACH + 1  # Their rows follow those for each step from −_REACH to _REACH.
_DISTANCES = _FAR + 1
SHARED_ROWS = _DISTANCES * OF_RANK + STOCK + 1 + RANKS

# The inputs for the shape of a column: its height, the gap in rank between each two cards that touch, and
# last the neighbours in rank that do not touch.
_HEIGHTS, _GAPS = ROWS + 1, 3
SHAPE = _HEIGHTS + _GAPS * (ROWS - 1) + 1


def column_ranks(column: int) -> list[int]:
    """Unpacks a column that is encoded as one number into its cards' ranks, the exposed card's first."""
    ranks = []
    while column:
        column, digit = divmod(column, BASE)
        ranks.append(digit - 1)
    return ranks


def column_inputs(ranks: Sequence[int], wrap: bool) -> list[int]:
    """The indices of the network inputs that describe a column's cards. The column adds 1 to each input.

    The inputs say how deep each card lies, how many cards it covers, and which nearby ranks are among those.
    """
    inputs = []
    for depth, rank in enumerate(ranks):
        inputs.append(rank * OF_RANK + _DEPTH + depth)
        inputs += [rank * OF_RANK + _BENEATH + each for each in range(len(ranks) - depth - 1)]
    for (depth, upper), (deeper, lower) in combinations(enumerate(ranks), 2):
        if abs(step := rank_step(upper, lower, wrap)) <= 1:
            if step and deeper == depth + 1:
                kind = _ON_HIGHER if step > 0 else _ON_LOWER
            else:
                kind = _OVER + step + 1
            inputs.append(upper * OF_RANK + kind)
    return inputs


def shape_inputs(ranks: Sequence[int], wrap: bool) -> list[int]:
    """The indices of the network inputs that give a column's height, and how near in rank its cards are."""
    inputs = [len(ranks)]
    for (depth, upper), (deeper, lower) in combinations(enumerate(ranks), 2):
        gap = abs(rank_step(upper, lower, wrap))
        if deeper == depth + 1 and gap < _GAPS:
            inputs.append(_HEIGHTS + _GAPS * depth + gap)
        elif gap == 1:
            inputs.append(SHAPE - 1)
    return inputs


def stock_inputs(count: int, size: int) -> list[float]:
    """The network inputs that say how plentiful one rank is in the stock: `count` of its `size` cards."""
    return [count >= 1, count >= 2, max(count - 2, 0), 4 * count / (size + 2)]


def shared_row(row: int, rank: int, wrap: bool) -> int:
    """The row of the weights file that connects network input number `row` to the neurons of `rank`.

    Ranks share their weights, so many pairs of input and rank have the same row. The input numbered INPUTS
    stands for the bias.
    """
    if row >= RANK_INPUTS:
        return _DISTANCES * OF_RANK + row - RANK_INPUTS + (rank if row == INPUTS else 0)
    source, kind = divmod(row, OF_RANK)
    step = rank_step(rank, source, wrap)
    return (step + _REACH if abs(step) <= _REACH else _FAR) * OF_RANK + kind
