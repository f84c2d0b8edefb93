"""Compares the player with the opponent after the same number of draws."""

from typing import NamedTuple, TypeVar

from golfcards.core.race import Race
from golfcards.games.chain.rules import Draw, View

V = TypeVar("V", bound=View)


class Split(NamedTuple):
    """Both players after the same number of draws, each with the cards played on the last of them."""

    draws: int
    own: View
    theirs: View


def draws_made(view: View) -> int:
    return view.history.count(Draw())


def latest_split(race: Race[V]) -> Split | None:
    """The comparison at the most draws for which the opponent's whole chain is known, if there is any.

    That is as many as the player has made, unless the opponent is still thinking, or has turned up a card
    that the player has not.
    """
    last = race.theirs[-1]
    if last.seat_to_move is None:
        draws = draws_made(race.own[-1])
    else:
        draws = draws_made(last) - (race.their_next != Draw())
    if draws < 0:
        return None
    own, theirs = ([view for view in way if draws_made(view) <= draws][-1] for way in (race.own, race.theirs))
    return Split(draws, own, theirs)
