"""Finds where the opponent was at the moment of the hole that the player has reached.

That is after as many draws. While the player has a card to play, the opponent's chain is followed card for
card, so that they are never a turn ahead.
"""

from typing import TypeVar

from golfcards.core.hole import Move
from golfcards.core.race import Race
from golfcards.games.chain.rules import Draw, View

V = TypeVar("V", bound=View)


def draws_made(view: View) -> int:
    return view.history.count(Draw())


def figure(view: View) -> int:
    """What a race compares: the points if the hole is played for them, or else the cards left."""
    return view.cards_left if view.points is None else view.points


def is_level(theirs: View, their_next: Move | None, own: View) -> bool:
    """Whether the opponent has reached the player's moment, or has finished before it."""
    if theirs.seat_to_move is None:
        return True
    if draws_made(theirs) < draws_made(own):
        return False
    has_matched_the_chain = bool(own.playable) and theirs.chain == own.chain
    return has_matched_the_chain or their_next == Draw() or not theirs.playable


def level_view(race: Race[V]) -> V | None:
    """The opponent at the player's moment. None if they are still thinking, or have seen a secret by then."""
    moves = (*race.theirs[-1].history, race.their_next)
    return next(
        (view for view in race.theirs if is_level(view, moves[len(view.history)], race.own[-1])), None
    )
