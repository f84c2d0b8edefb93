"""Splits the moves of a deal, as one player saw them, into turns, and rebuilds the table at any moment."""

from dataclasses import replace
from typing import NamedTuple

from golfcards.core.cards import Cards, without
from golfcards.games.bouquet.rules.moves import Drop, Place, Plant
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


def news(view: View) -> list[Turn]:
    """The turns that the viewer has to catch up on: each opponent's latest since the viewer's last turn."""
    turns = turns_of(view)
    own = [turn for turn in turns if turn.seat == view.seat]
    in_mid_turn = view.seat_to_move == view.seat and (view.must_drop or view.actions < ACTIONS)
    if in_mid_turn and own and own[-1] is turns[-1]:
        own.pop()
    since = own[-1].end if own else 0
    latest = {turn.seat: turn for turn in turns if turn.start >= since and turn.seat != view.seat}
    return sorted(latest.values(), key=lambda turn: turn.start)


def _trees_after(events: tuple[Event, ...]) -> tuple[Tree, ...]:
    """The trees of cards that stand on the table after these events, found by replaying the moves.

    The real hands are not known, so each move is played from a hand that holds only the card it needs.
    """
    trees: tuple[Tree, ...] = ()
    order: Cards = ()
    for move in (event.move for event in events if not isinstance(event.move, Drop)):
        hand = (move.card,) if isinstance(move, Place | Plant) else ()
        after = Hole(Options(), (hand,) * PLAYERS, ((),) * PLAYERS, trees, order, seat=0).play(move)
        trees, order = after.trees, after.order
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
        trees=_trees_after(view.history[:moment]),
        hand_sizes=tuple(hand_sizes),
        bouquet_sizes=tuple(bouquet_sizes),
        bouquets=(),
        history=view.history[:moment],
    )
