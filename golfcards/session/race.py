"""Follows the opponent through the hole in play, as far as that tells the player no secret.

A bot's move depends only on its view and on the match's seed, which is not made from the cards. So its play
is public for as long as it has seen no card that the player has not, and no longer: one move later, even its
count of cards would say something about that card.
"""

from collections.abc import Sequence
from itertools import accumulate, takewhile
from typing import Any

from golfcards.core.game import Game
from golfcards.core.race import Race
from golfcards.session.session import hole_at, hole_on_show, hole_span


def race(game: Game, their_moves: Sequence[str]) -> Race[Any]:
    """The race in the hole on show, given the opponent's moves in it so far.

    It is made from the present position alone, so an undo takes back whatever a move had shown of it.
    """
    assert game.details.opponent
    index = hole_on_show(game)
    start, end = hole_span(game, index)
    own = tuple(hole_at(game, index, at).view(0, 0, (0,)) for at in range(start, end + 1))
    seen = {card for view in own for card in view.visible_cards}
    moves = [game.spec.parse_move(move) for move in their_moves]
    holes = accumulate(moves, lambda hole, move: hole.play(move), initial=hole_at(game, index, start))
    views = (hole.view(0, 0, (0,)) for hole in holes)
    theirs = tuple(takewhile(lambda view: seen.issuperset(view.visible_cards), views))
    return Race(game.details.opponent, own, theirs, next(iter(moves[len(theirs) - 1 :]), None))
