"""Encodes a position as the inputs of the TriPeaks bots' neural network.

Each rank has its own group of inputs, and all groups have the same layout. The unknown cards have a group
too, as if they were a fourteenth rank.
"""

from collections.abc import Sequence
from itertools import accumulate, combinations

from golfcards.core.cards import KING, PACK
from golfcards.games.chain.judging import rank_step
from golfcards.games.tripeaks.bots.position import COVERED_BY, UNKNOWN
from golfcards.games.tripeaks.rules import COVERS, PLACES

STOCK = len(PACK) - len(PLACES) - 1
_MOST_IN_THE_WAY = 6
_NEAR = 2  # Two cards whose ranks are further apart than this make no pair.
_REACH = 4  # Ranks further apart than this share their weights.

# Where each kind of input starts among those of a rank.
_IN_THE_WAY, _ROW, _BURIES, _FREES, _NEARLY_FREES, OF_CARD = accumulate(
    (_MOST_IN_THE_WAY + 1, 3, 1, 1, 1), initial=0
)
_ON, _OVER, _BESIDE, WASTE, UNSEEN, OF_RANK = accumulate((2 * _NEAR + 1, 3, 2, 1, 5), initial=OF_CARD)
STOCK_INPUTS = UNKNOWN * OF_RANK  # After the ranks comes an input for each size of the stock.
INPUTS = STOCK_INPUTS + STOCK + 1
_FROM_RANKS = (2 * _REACH + 2) * OF_RANK
SHARED_ROWS = _FROM_RANKS + OF_RANK + STOCK + 1 + KING


def _lying_over(place: int) -> frozenset[int]:
    return frozenset(COVERS[place]).union(*map(_lying_over, COVERS[place]))


_OVER_PLACE = tuple(map(_lying_over, range(len(PLACES))))
_UNDER_PLACE = tuple(
    tuple(under for under, over in enumerate(_OVER_PLACE) if place in over) for place in range(len(PLACES))
)
# Two places, the one nearer to the player first, and how they lie.
PAIRS = (
    *(
        (near, far, _ON if near in COVERS[far] else _OVER)
        for far, near in combinations(range(len(PLACES)), 2)
        if near in _OVER_PLACE[far]
    ),
    *((one, other, _BESIDE) for covers in COVERS if covers for one, other in (covers, covers[::-1])),
)


def card_inputs(outline: Sequence[int]) -> list[tuple[int, ...]]:
    """For each place in the peaks: the network inputs that describe a card there, such as how buried it is.

    `outline` has 1 for each place that holds a card. An input is given as an index into the group of inputs
    for the card's rank, and the same index may come several times.
    """
    in_the_way = [sum(outline[each] for each in over) for over in _OVER_PLACE]
    found: list[tuple[int, ...]] = []
    for place, (row, _) in enumerate(PLACES):
        inputs = [_IN_THE_WAY + min(in_the_way[place], _MOST_IN_THE_WAY)]
        if row:
            inputs.append(_ROW + row - 1)
        if len(_UNDER_PLACE[place]) > row + 1:
            inputs.append(_BURIES)
        if not in_the_way[place]:
            inputs += [_FREES for each in COVERED_BY[place] if in_the_way[each] == 1]
            inputs += [_NEARLY_FREES for each in _UNDER_PLACE[place] if in_the_way[each] == 2]
        found.append(tuple(inputs) if outline[place] else ())
    return found


def pair_input(lie: int, near_rank: int, far_rank: int, wrap: bool) -> int | None:
    """The network input for two known cards of close ranks, one of which lies on, over or beside the other.

    `lie` says which of the three. The result is an index into the group of inputs for `near_rank`, the rank
    of the card nearer to the player. It is None if the network has no input for such a pair of ranks.
    """
    step = rank_step(near_rank, far_rank, wrap)
    if lie == _ON and abs(step) <= _NEAR:
        return _ON + step + _NEAR
    if lie == _OVER and abs(step) <= 1:
        return _OVER + step + 1
    if lie == _BESIDE and abs(step) == 1:
        return _BESIDE if step < 0 else _BESIDE + 1
    return None


def unseen_inputs(count: int, unseen: int, stock: int) -> list[float]:
    """The network inputs that say how plentiful one rank is among the cards that the player has not seen.

    Of the `unseen` cards, `count` have the rank, and `stock`, of any rank, are in the stock.
    """
    share = count / max(unseen, 1)
    return [
        min(count, 1),
        min(max(count - 1, 0), 1),
        count / 4,
        share * stock / 2,
        share * (unseen - stock) / 2,
    ]


def shared_row(row: int, rank: int, wrap: bool) -> int:
    """The row of the weights file that connects network input number `row` to the neurons of `rank`.

    Ranks share their weights, so many pairs of input and rank have the same row. The input numbered INPUTS
    stands for the bias.
    """
    source, kind = row // OF_RANK + 1, row % OF_RANK
    if source <= KING:
        step = rank_step(rank, source, wrap)
        return (step + _REACH if abs(step) <= _REACH else 2 * _REACH + 1) * OF_RANK + kind
    at = _FROM_RANKS + row - KING * OF_RANK
    return at + rank - 1 if row == INPUTS and not wrap else at
