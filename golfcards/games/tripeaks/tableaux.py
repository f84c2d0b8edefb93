"""Numbers the 22,932 states of the peaks (tableaux), so that the solver can hold a set of them as bits.

The places lie on ten diagonals that rise to the right. A diagonal loses its cards from the bottom up, and has
never lost over one card more than its right neighbour. The tableaux are sorted by how many cards each
diagonal has lost, the rightmost counting most. In that order, taking the card from a given place always adds
the same amount to a tableau's number.
"""

from itertools import accumulate
from operator import or_

from golfcards.games.tripeaks.rules import PLACES

# From left to right, each with its places from the bottom up.
_DIAGONALS = [
    [place for place in reversed(range(len(PLACES))) if sum(PLACES[place]) == line]
    for line in sorted(set(map(sum, PLACES)))
]


def _lowest_bits(count: int) -> int:
    return (1 << count) - 1


def _build_tables() -> tuple[dict[int, int], dict[int, int], list[int]]:
    """Builds the solver's look-up tables STEP, FREE and AT_MOST, which are described below.

    The tables grow by one diagonal of the peaks at a time. The tableaux in which the new diagonal has lost
    equally many cards get consecutive numbers, which the code calls a run.
    """
    steps: dict[int, int] = {}
    free: dict[int, int] = {}
    by_cards_lost = [1]
    ends = [1]  # of the runs of the diagonal before
    left_neighbour: list[int] = []
    for diagonal in _DIAGONALS:
        sizes = [ends[min(lost + 1, len(ends) - 1)] for lost in range(len(diagonal) + 1)]
        ends = list(accumulate(sizes))
        runs = [(_lowest_bits(size), end - size) for size, end in zip(sizes, ends, strict=True)]
        for place, tableaux in free.items():
            must_lose = left_neighbour.index(place) if place in left_neighbour else 0
            free[place] = sum((tableaux & run) << start for run, start in runs[must_lose:])
        for place, size, (run, start) in zip(diagonal, sizes, runs, strict=False):
            steps[place], free[place] = size, run << start
        wider = [0] * (len(by_cards_lost) + len(diagonal))
        for before, tableaux in enumerate(by_cards_lost):
            for lost, (run, start) in enumerate(runs):
                wider[before + lost] |= (tableaux & run) << start
        by_cards_lost, left_neighbour = wider, diagonal
    return steps, free, list(accumulate(reversed(by_cards_lost), or_))


# STEP, by place: what taking its card adds to a tableau's number. The full tableau is number 0.
# FREE, by place: the tableaux in which its card is there and uncovered.
# AT_MOST, by number: the tableaux with no more cards than that.
STEP, FREE, AT_MOST = _build_tables()
