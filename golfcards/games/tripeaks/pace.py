"""Estimates the opponent's figure in the race, once they have turned up a card that the player has not.

Their real play is carried on by a quick bot, with the cards that the player has not seen dealt at random. It
is made from the race alone, and so tells no secret.
"""

from functools import lru_cache
from random import Random
from statistics import mean

from golfcards.core.race import Race
from golfcards.games.chain.race import figure, is_level
from golfcards.games.chain.rules import Draw, Move, Play
from golfcards.games.tripeaks.bots.simple import easy, medium
from golfcards.games.tripeaks.rules import FACE_DOWN, Hole, View

_GUESSES = 4
_PLANS_FROM = 3  # the level


def pace(race: Race[View]) -> int:
    """About what the opponent has at the player's moment."""
    their_next = race.their_next if isinstance(race.their_next, Draw | Play) else None
    return _pace(race.own, race.theirs[-1], their_next, race.opponent.level_number)


@lru_cache(maxsize=1)  # The table is laid out again whenever the pointer finds a card.
def _pace(own: tuple[View, ...], theirs: View, their_next: Move | None, level: int) -> int:
    policy = medium if level >= _PLANS_FROM else easy

    def played_on(rng: Random) -> View:
        hole = _guessed(own, theirs, rng)
        view, move = theirs, their_next or policy(theirs, rng)
        while not is_level(view, move, own[-1]):
            hole = hole.play(move)
            view = hole.view()
            move = policy(view, rng) if view.playable else Draw()
        return view

    return round(mean(figure(played_on(Random(guess))) for guess in range(_GUESSES)))


def _guessed(own: tuple[View, ...], theirs: View, rng: Random) -> Hole:
    """The opponent's position, with each card that the player has seen in its place."""
    now = own[-1]
    unseen = rng.sample(sorted(now.unseen), len(now.unseen))
    seen = {at: card for view in own for at, card in enumerate(view.peaks) if card and card != FACE_DOWN}
    peaks = tuple(card and (seen.get(at) or unseen.pop()) for at, card in enumerate(theirs.peaks))
    drawn = [card for card, move in zip(now.pile[1:], now.history, strict=True) if move == Draw()]
    stock = (*drawn, *unseen)[-theirs.stock :] if theirs.stock else ()
    return Hole(options=theirs.options, peaks=peaks, pile=theirs.pile, stock=stock, history=theirs.history)
