"""TriPeaks' coach."""

from golfcards.core.cards import Cards, label
from golfcards.core.text import in_letters
from golfcards.games.chain.coach import ChainPrices
from golfcards.games.tripeaks.bots.chains import FINDER, uncovered_by
from golfcards.games.tripeaks.bots.planner import plans
from golfcards.games.tripeaks.rules import View


def prices(view: View) -> ChainPrices:
    return ChainPrices(view, view.peaks, FINDER, plans, _digging)


def _digging(view: View, worse: Cards, better: Cards) -> str | None:
    fewer, more = len(uncovered_by(view.peaks, worse)), len(uncovered_by(view.peaks, better))
    if not worse or more <= fewer:
        return None
    freed = f"playing {label(better[0])} uncovers {in_letters(more)} {'card' if more == 1 else 'cards'}"
    return f"{freed}, and playing {label(worse[0])} {in_letters(fewer) if fewer else 'none'}"
