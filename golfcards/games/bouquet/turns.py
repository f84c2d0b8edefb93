"""Splits the moves of a deal, as one player saw them, into turns, and rebuilds the table at any moment."""

from dataclasses import replace
from typing import NamedTuple

from golfcards.core.cards import Cards, without
from golfcards.games.bouquet.rules.moves import Drop, Move, Place, Plant
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.rules.table import Tree
from golfcards.games.bouquet.rules.view import ACTIONS, PLAYERS, Event, Options, View


class Turn(NamedTuple):
    """The moves that one player made in one turn: up to two actions, and any drops from their bouquet."""

    seat: int
    start: int  # how many events came before it
    events: tuple[Event, ...]

    @property
    def end(self) -> int:
        return self.start + len(self.events)

    @property
    def actions(self) -> list[Event]:
        return [event for event in self.events if not isinstance(event.move, Drop)]


def turns_of(view: View) -> list[Turn]:
    """The deal's turns so far. The last may be unfinished, and one seat may have several in a row."""
    turns: list[Turn] = []
    for at, event in enumerate(view.history):
        last = turns[-1] if turns else None
        if last and last.seat == event.seat and (isinstance(event.move, Drop) or len(last.actions) < ACTIONS):
            turns[-1] = last._replace(events=(*last.events, event))
        else:
            turns.append(Turn(event.seat, at, (event,)))
    return turns


def last_turn(view: View, seat: int) -> Turn | None:
    return next((turn for turn in reversed(turns_of(view)) if turn.seat == seat), None)


def trees_after(trees: tuple[Tree, ...], move: Move, order: Cards | None = None) -> tuple[Tree, ...]:
    """The trees after a move that is no drop. `order` is that in which their cards came, if it is known.

    The real hands are not known, so the move is played from a hand that holds only the card it needs.
    """
    hand = (move.card,) if isinstance(move, Place | Plant) else ()
    order = order or tuple(card for tree in trees for card in tree.spots)
    return Hole(Options(), (hand,) * PLAYERS, ((),) * PLAYERS, trees, order, seat=0).play(move).trees


def _replayed(events: tuple[Event, ...]) -> tuple[Tree, ...]:
    """The trees that stand on the table after these events."""
    trees: tuple[Tree, ...] = ()
    order: Cards = ()
    for move in (event.move for event in events if not isinstance(event.move, Drop)):
        trees = trees_after(trees, move, order)
        order += (move.card,) if isinstance(move, Place | Plant) else ()
    return trees


def view_at(view: View, moment: int) -> View:
    """Rewinds a player's view to how it was after the first `moment` events of the deal.

    The count of the turn's actions is not rewound: it keeps its present value.
    """
    if moment >= len(view.history):
        return view
    hand, bouquet = view.hand, view.bouquet
    hand_sizes, bouquet_sizes = list(view.hand_sizes), list(view.bouquet_sizes)
    for event in reversed(view.history[moment:]):
        own, move = event.seat == view.seat, event.move
        bouquet_sizes[event.seat] -= len(event.flowers)
        if own:
            for flower in set(event.flowers).intersection(bouquet):
                bouquet = without(bouquet, flower)
        if isinstance(move, Place | Plant):
            hand_sizes[event.seat] += 1
            hand = (*hand, move.card) if own else hand
        elif isinstance(move, Drop):
            bouquet_sizes[event.seat] += 1
            bouquet = (*bouquet, move.card) if move.card else bouquet
    return replace(
        view,
        seat_to_move=view.history[moment].seat,
        hand=hand,
        bouquet=bouquet,
        trees=_replayed(view.history[:moment]),
        hand_sizes=tuple(hand_sizes),
        bouquet_sizes=tuple(bouquet_sizes),
        bouquets=(),
        history=view.history[:moment],
    )
