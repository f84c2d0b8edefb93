"""The scoring of TriPeaks for points: each card of a chain pays one more than the last, and a draw costs."""

from collections.abc import Sequence

from golfcards.games.chain.rules import Draw, Move

DRAW, PEAK, CLEAR = -5, 15, 15
TOPS = range(3)  # the places of the peaks' top cards


def chain_points(cards: int, after: int = 0) -> int:
    """What so many cards earn in a row, in a chain that already has `after` cards."""
    return cards * after + cards * (cards + 1) // 2


def bonuses(peaks: Sequence[object]) -> int:
    """The points for the peaks that are down. An empty place is anything false."""
    down = sum(not peaks[place] for place in TOPS)
    return PEAK * down + (CLEAR if down == len(TOPS) else 0)


def points_of(history: Sequence[Move], peaks: Sequence[object]) -> int:
    """The points of a hole so far, from its moves and the peaks that they have left."""
    total = chain = 0
    for move in history:
        chain = 0 if move == Draw() else chain + 1
        total += chain or DRAW
    return total + bonuses(peaks)
