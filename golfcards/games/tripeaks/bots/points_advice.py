"""The coach's prices and a hint's reasons in TriPeaks for points. Both come from level 8's search."""

from golfcards.core.cards import Cards
from golfcards.core.coaching import Decision, NoSimpleReason
from golfcards.core.hole import Move
from golfcards.core.messages import Fact, Wording
from golfcards.games.chain.coach import ChainPrices
from golfcards.games.chain.hints import BeatsRival
from golfcards.games.chain.rules import Play
from golfcards.games.chain.words import as_order
from golfcards.games.tripeaks.bots.chains import FINDER, earnings, uncovered_by
from golfcards.games.tripeaks.bots.digging import digging
from golfcards.games.tripeaks.bots.points_contrast import best_from, contrast
from golfcards.games.tripeaks.bots.points_planner import strongest_planner
from golfcards.games.tripeaks.facts import NothingFits
from golfcards.games.tripeaks.points import TOPS
from golfcards.games.tripeaks.points_facts import Earns
from golfcards.games.tripeaks.rules import FACE_DOWN, View


class PointPrices(ChainPrices):
    """Tells the coach how many points each legal move loses in one position, and why."""

    _view: View

    def __init__(self, view: View) -> None:
        super().__init__(view, view.peaks, FINDER, strongest_planner(view), digging)

    @property
    def expected(self) -> float:
        return (self._view.points or 0) - super().expected  # The search turns the sign.

    def planned(self, move: Move) -> Cards:
        """The move's card, and those that level 8 would play after it before it sees a new one."""
        return self._line((move,)).chain

    def in_sight(self, move: Move) -> Cards:
        """The planned cards, carried on with those in sight if they stop where a card turns up."""
        return self._line((move,)).played_out().chain

    def words(self, decision: Decision, with_plan: bool) -> Wording:
        # It names no card beyond the plan, since for points a chain is often better left unfinished.
        return as_order(self.planned(decision[0])[: None if with_plan else 1])

    def reason(self, worse: Decision, better: Decision) -> Fact:
        return contrast(self._view, self.in_sight(worse[0]), self.in_sight(better[0]))


def explain(view: View, move: Move) -> Fact:
    """The reason that a hint gives for this legal move: what it earns, or why it beats a play that tempts."""
    card = move.card if isinstance(move, Play) else None
    rival = max((best_from(view, each) for each in view.playable if each != card), default=None)
    if card is None:
        return BeatsRival(None, contrast(view, rival.chain, ())) if rival else NothingFits(view.waste)
    own = best_from(view, card)
    if len(own.chain) == view.cards_left:
        return _earns(view, own.chain)
    prices = PointPrices(view)
    if rival and rival.points >= own.points:
        why = contrast(view, rival.chain, prices.in_sight(move))
        if rival.points > own.points or not isinstance(why, NoSimpleReason):
            return BeatsRival(card, why)
    return _earns(view, prices.planned(move))


def _earns(view: View, chain: Cards) -> Earns:
    turns_up = uncovered_by(view.peaks, chain).count(FACE_DOWN)
    clears, is_a_top = len(chain) == view.cards_left, view.peaks.index(chain[0]) in TOPS
    return Earns(chain, earnings(view.peaks, chain, view.chain), turns_up, clears, is_a_top)
