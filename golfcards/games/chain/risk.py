"""Rough estimates of what the cards on a chain game's table will cost, for weighing the coach's reasons."""

from golfcards.core.cards import Card, rank
from golfcards.games.chain.line import Line

EASED = 0.65  # the share of a card's risk that remains with each further card that would take it
_STUCK = 0.55  # strokes, for a card that nothing would take
_UNDER = 0.5  # the share of a card's risk that each card under it adds


def _own_risk(line: Line, number: int) -> float:
    """The strokes that a card of this rank is likely to cost after the line, with nothing under it."""
    rivals = max(len(line.waiting(number)) - 1, 0)
    chances = line.bases_to_come(number) + line.bases_left(number) - rivals / 2
    return float(_STUCK * EASED ** max(chances, 0))


def risk_under(line: Line, card: Card) -> float:
    """The strokes that each card under `card` is likely to cost, because `card` may get stuck."""
    return _UNDER * _own_risk(line, rank(card))


def risk(line: Line, card: Card) -> float:
    """The strokes that a card which the line leaves is likely to cost, with the cards under it."""
    return _own_risk(line, rank(card)) * (1 + _UNDER * len(line.finder.under(line.tableau, card)))


def rank_risk(line: Line, number: int) -> float:
    """The strokes that all the face-up cards of one rank are likely to cost after the line."""
    return sum(risk(line, card) for card in line.waiting(number))
