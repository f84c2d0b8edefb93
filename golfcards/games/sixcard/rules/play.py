"""A hole of Six-card Golf, move by move."""

from dataclasses import dataclass, replace
from typing import Self

from golfcards.core import hole as core
from golfcards.core.cards import Card, Cards
from golfcards.core.deals import shuffled
from golfcards.core.errors import IllegalMove
from golfcards.core.hole import Shuffle
from golfcards.games.sixcard.rules.moves import PARTNER, SLOTS, Discard, Draw, Flip, Move, Open, Swap, Take
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import hole_scores
from golfcards.games.sixcard.rules.view import TURN_LIMIT, Event, Phase, View

_ALL_UP = frozenset(range(SLOTS))
_OPENING_CARDS = 2  # that each player turns up


@dataclass(frozen=True)
class Hole(core.Hole):
    options: Options
    grids: tuple[Cards, ...]
    face_up: tuple[frozenset[int], ...]
    pile: Cards
    stock: Cards  # in drawing order
    seat: int
    phase: Phase = "opening"
    held: Card | None = None
    out: int | None = None
    turns: int = 0
    over: bool = False
    history: tuple[Event, ...] = ()

    @property
    def seat_to_move(self) -> int | None:
        return None if self.over else self.seat

    def play(self, move: Move, shuffle: Shuffle = tuple) -> Self:
        if refusal := self.view(self.seat, 0, ()).refusal(move):
            raise IllegalMove(refusal)
        match move:
            case Open(column):
                return self._turn_up(column, PARTNER[column])._log(move)._end_opening()
            case Flip(slot):
                after = self._turn_up(slot)._log(move, self.grids[self.seat][slot])
                return after._end_opening() if self.phase == "opening" else after._end_turn(shuffle)
            case Draw():
                return replace(self, held=self.stock[0], stock=self.stock[1:], phase="drawn")._log(move)
            case Take():
                card = self.pile[-1]
                return replace(self, held=card, pile=self.pile[:-1], phase="taken")._log(move, card)
            case Swap():
                return self._swap(move)._end_turn(shuffle)
            case Discard():
                assert self.held
                after = replace(self, pile=(*self.pile, self.held), held=None)._log(move, self.held)
                if self.options.after_discard == "flip" and self.face_up[self.seat] != _ALL_UP:
                    return replace(after, phase="flip")
                return after._end_turn(shuffle)

    def _log(self, move: Move, card: Card | None = None, replaced: Card | None = None) -> Self:
        return replace(self, history=(*self.history, Event(self.seat, move, card, replaced)))

    def _turn_up(self, *slots: int) -> Self:
        face_up = tuple(up.union(slots) if seat == self.seat else up for seat, up in enumerate(self.face_up))
        return replace(self, face_up=face_up)

    def _swap(self, move: Swap) -> Self:
        assert self.held
        slot, card, old = move.slot, self.held, self.grids[self.seat]
        new = (*old[:slot], card, *old[slot + 1 :])
        grids = tuple(new if seat == self.seat else grid for seat, grid in enumerate(self.grids))
        after = replace(self, grids=grids, held=None, pile=(*self.pile, old[slot]))
        return after._turn_up(slot)._log(move, card, old[slot])

    @property
    def _next_seat(self) -> int:
        return (self.seat + 1) % self.options.players

    def _end_opening(self) -> Self:
        if len(self.face_up[self.seat]) < _OPENING_CARDS:
            return self
        return replace(self, seat=self._next_seat, phase="pick" if all(self.face_up) else "opening")

    def _end_turn(self, shuffle: Shuffle) -> Self:
        players, turns = self.options.players, self.turns + 1
        out = self.seat if self.out is None and self.face_up[self.seat] == _ALL_UP else self.out
        if out is None:
            over = turns >= TURN_LIMIT * players
        else:
            over = self._next_seat == out or self.options.last_turn == "none"
        face_up = (_ALL_UP,) * players if over or out is not None else self.face_up
        after = replace(
            self, seat=self._next_seat, phase="pick", turns=turns, out=out, over=over, face_up=face_up
        )
        if self.stock:
            return after
        history = (*self.history[:-1], replace(self.history[-1], reshuffled=True))
        return replace(after, stock=shuffle(self.pile[:-1]), pile=self.pile[-1:], history=history)

    def scores(self) -> tuple[int, ...]:
        return hole_scores(self.grids, self.options)

    def view(self, seat: int, hole: int, totals: tuple[int, ...]) -> View:
        grids = tuple(
            tuple(card if slot in up else None for slot, card in enumerate(grid))
            for grid, up in zip(self.grids, self.face_up, strict=True)
        )
        return View(
            seat,
            self.seat_to_move,
            hole,
            totals,
            options=self.options,
            grids=grids,
            discard=self.pile[-1] if self.pile else None,
            held=self.held if seat == self.seat or self.phase == "taken" else None,
            stock=len(self.stock),
            pile=self.pile,
            phase=self.phase,
            out=self.out,
            turns=self.turns,
            history=self.history,
        )

    def cards(self) -> Cards:
        return sum(self.grids, self.pile + self.stock + ((self.held,) if self.held else ()))


def numbered_deck(options: Options, number: int) -> Cards:
    return shuffled(options.pack, f"sixcard {number}")


def deal(options: Options, hole: int, deck: Cards) -> Hole:
    players = options.players
    dealt = SLOTS * players
    return Hole(
        options,
        grids=tuple(deck[start : start + SLOTS] for start in range(0, dealt, SLOTS)),
        face_up=(frozenset(),) * players,
        pile=(deck[dealt],),
        stock=deck[dealt + 1 :],
        seat=hole % players,
    )
