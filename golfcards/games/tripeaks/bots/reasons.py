"""Finds the reason that a hint gives for a TriPeaks move."""

from golfcards.core.cards import ACE, KING, Card, rank
from golfcards.core.messages import Fact
from golfcards.games.chain.hints import against_rival
from golfcards.games.chain.rules import Move, Play, followers
from golfcards.games.tripeaks import facts
from golfcards.games.tripeaks.bots.chains import FINDER, after, longest, uncovered_by
from golfcards.games.tripeaks.bots.digging import digging
from golfcards.games.tripeaks.rules import FACE_DOWN, PLACES, View


def explain(view: View, move: Move) -> Fact:
    """The reason that a hint gives for this legal move: what it achieves, or why it beats another play."""
    if isinstance(move, Play):
        return _why_play(view, move.card)
    if view.playable:
        return against_rival(view, view.peaks, FINDER, digging, None)
    return facts.NothingFits(view.waste)


def _why_play(view: View, card: Card) -> Fact:
    rules = view.options.rules
    length = 1 + len(longest(after(view.peaks, (card,)), card, rules))
    if length == view.cards_left:
        return facts.ClearsTable(card, length)
    if length == 1 and len(view.playable) > 1:
        return against_rival(view, view.peaks, FINDER, digging, card)
    row, _ = PLACES[view.peaks.index(card)]
    if row == 0:
        return facts.FinishesPeak(card, length)
    freed = uncovered_by(view.peaks, (card,))
    if FACE_DOWN in freed:
        return facts.TurnsUp(card, length, len(freed))
    if freed:
        return facts.Uncovers(card, length, tuple(freed))
    if length > 1:
        return facts.StartsChain(card, length)
    if rules != "wrap" and rank(card) in (ACE, KING):
        (base,) = followers(rank(card), rules)
        return facts.ShedsEndRank(card, base)
    return facts.SavesStroke(card)
