"""Finds the reason that a hint gives for a Solitaire move."""

from golfcards.core.cards import Card, rank
from golfcards.core.messages import Fact
from golfcards.games.chain.hints import against_rival
from golfcards.games.chain.rules import Move, Play
from golfcards.games.solitaire import facts
from golfcards.games.solitaire.bots.chains import FINDER, after, longest, only_neighbours
from golfcards.games.solitaire.bots.digging import digging
from golfcards.games.solitaire.rules import View


def explain(view: View, move: Move) -> Fact:
    """The reason that a hint gives for this legal move: what it achieves, or why it beats another play."""
    if isinstance(move, Play):
        return _why_play(view, move.card)
    if view.playable:
        return against_rival(view, view.columns, FINDER, digging, None)
    return facts.NothingFits(view.waste)


def _why_play(view: View, card: Card) -> Fact:
    rules = view.options.rules
    length = 1 + len(longest(after(view.columns, (card,)), card, rules))
    if length == view.cards_left:
        return facts.ClearsTable(length)
    column = next(column for column in view.columns if card in column)
    uncovered = column[-2] if len(column) > 1 else None
    if length > 1:
        return facts.StartsChain(length, uncovered)
    if len(view.playable) > 1:
        return against_rival(view, view.columns, FINDER, digging, card)
    if base := only_neighbours(rules).get(rank(card)):
        return facts.ShedsEndRank(card, base)
    return facts.SavesStroke(uncovered)
