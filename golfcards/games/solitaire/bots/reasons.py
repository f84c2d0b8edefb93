"""Finds the reason that a hint gives for a Solitaire move."""

from golfcards.core.cards import Card, rank
from golfcards.core.messages import Fact
from golfcards.games.chain.rules import Move, Play
from golfcards.games.solitaire import facts
from golfcards.games.solitaire.bots.chains import after, longest, only_neighbours
from golfcards.games.solitaire.rules import View


def explain(view: View, move: Move) -> Fact:
    """The reason that a hint gives for this legal move: one true thing that the move achieves."""
    return _why_play(view, move.card) if isinstance(move, Play) else _why_draw(view)


def _why_draw(view: View) -> Fact:
    cards = view.playable
    if not cards:
        return facts.NothingFits(view.waste)
    needs = only_neighbours(view.options.rules)
    for card in cards:
        for other in view.face_up:
            if needs.get(rank(other)) == rank(card):
                return facts.KeepsOnlyBase(card, other)
    return facts.KeepsForLater(cards[0])


def _why_play(view: View, card: Card) -> Fact:
    rules = view.options.rules
    length = 1 + len(longest(after(view.columns, (card,)), card, rules))
    if length == view.cards_left:
        return facts.ClearsTable(length)
    column = next(column for column in view.columns if card in column)
    uncovered = column[-2] if len(column) > 1 else None
    if length > 1:
        return facts.StartsChain(length, uncovered)
    if base := only_neighbours(rules).get(rank(card)):
        return facts.ShedsEndRank(card, base)
    return facts.SavesStroke(uncovered)
