"""TriPeaks' own reasons for preferring one chain to another: it opens up more of the peaks."""

from golfcards.core.cards import Cards
from golfcards.games.chain.digging import blocks_more
from golfcards.games.chain.facts import BlocksMore, UncoversMore
from golfcards.games.tripeaks.bots.chains import FINDER, after
from golfcards.games.tripeaks.rules import COVERS, Peaks, View, is_covered


def digging(view: View, worse: Cards, better: Cards) -> UncoversMore | BlocksMore | None:
    """The reason that the better chain uncovers more cards or, if as many, plays one that blocks more."""
    first, whole = (
        UncoversMore(good, _uncovered(view.peaks, good), bad, _uncovered(view.peaks, bad))
        for good, bad in ((better[:1], worse[:1]), (better, worse))
    )
    # The first cards alone are easier to check, so they are named if they make all of the difference.
    if first.extra > 0 and first.extra >= whole.extra:
        return first
    if whole.extra == 0:
        return blocks_more(FINDER, view.peaks, worse, better)
    return whole if whole.extra > 0 else None


def _uncovered(peaks: Peaks, chain: Cards) -> int:
    """How many cards the chain uncovers, counting those that it goes on to play."""
    left = after(peaks, chain)
    return sum(is_covered(peaks, place) and not is_covered(left, place) for place in range(len(COVERS)))
