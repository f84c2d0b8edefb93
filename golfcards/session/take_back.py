"""Decides whether an undo counts as help. It does if the player has learned anything from the moves."""

from collections import Counter
from itertools import pairwise

from golfcards.core.cards import Card
from golfcards.core.details import people_at
from golfcards.core.game import Game, Position


def is_free_take_back(game: Game, cursor: int) -> bool:
    """Whether undoing all but the match's first `cursor` moves is free, and does not count as help.

    It is free if the undone moves showed no new card, were followed by no opponent's move, and ended no hole.
    """
    people = people_at(game.details.seats)
    positions = game.positions[cursor : game.cursor + 1]
    # A bot that is asked again makes the same move, so only a person's decision can be taken back.
    while len(positions) > 1 and positions[0].hole.seat_to_move not in people:
        del positions[0]
    if len(positions) < 2:
        return True
    answered = len({each.hole.seat_to_move for each in positions[:-1]}) > 1
    # The end of a hole shows its par, or its hidden cards.
    ended_a_hole = len(positions[-1].finished) > len(positions[0].finished)
    showed_a_card = any(
        _visible(after, seat) - _visible(before, seat)
        for before, after in pairwise(positions)
        for seat in people
    )
    return not (answered or ended_a_hole or showed_a_card)


def _visible(position: Position, seat: int) -> Counter[Card]:
    """The cards whose faces this seat can see, with a count of each, since a game may use two packs."""
    return Counter(position.hole.view(seat, position.index, position.totals[position.index]).visible_cards)
