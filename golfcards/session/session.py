"""A match being played at one screen: whose turn it is, which hole and cards are displayed, and undo."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace

from golfcards.core.details import Seat, people_at
from golfcards.core.errors import Explained
from golfcards.core.game import Game
from golfcards.core.hole import Hole, Move, View
from golfcards.core.messages import Text
from golfcards.session.take_back import is_free_take_back


def hole_span(game: Game, index: int) -> tuple[int, int]:
    """Where hole `index` starts and ends among the match's moves, as two counts of moves made.

    For an unfinished hole, the end is the number of moves made so far.
    """

    def first_with(finished: int) -> int:
        return bisect_left(game.positions, finished, hi=game.cursor, key=lambda each: len(each.finished))

    return first_with(index), first_with(index + 1)


def hole_at(game: Game, index: int, cursor: int) -> Hole:
    """Hole `index` as it stood after the match's first `cursor` moves.

    If that hole was already over by then, its final state is returned.
    """
    position = game.positions[cursor]
    return position.finished[index] if index < len(position.finished) else position.hole


def check(hole: Hole, moves: Sequence[Move]) -> Hole:
    """Checks that the moves are legal, and returns the hole as they would leave it. Raises IllegalMove."""
    for move in moves:
        hole = hole.play(move)
    return hole


def has_begun(game: Game) -> bool:
    """Whether a person has made a move in the match, even one that was undone."""
    movers = (position.hole.seat_to_move for position in game.positions[: len(game.line)])
    return any(seat is not None and game.details.seats[seat].is_person for seat in movers)


def is_under_way(game: Game) -> bool:
    """Whether the match has begun and is not over, so that dropping it would lose something."""
    return game.seat_to_move is not None and has_begun(game)


def hole_on_show(game: Game) -> int:
    """The index of the hole to display. A finished hole stays displayed until the player moves on."""
    # A record from the API settles nothing by itself, but a move in a hole settles those before it.
    behind = len(game.positions[game.cursor - 1].finished) if game.cursor else 0
    return min(max(game.details.settled, behind), game.position.index)


class Session:
    """Runs a match for the people at one screen: their moves, undo and redo, and whose cards they see.

    It calls `on_change` whenever the match needs saving. A finished hole stays displayed until the player
    moves on.
    """

    def __init__(self, game: Game, on_change: Callable[[], None] = lambda: None) -> None:
        self.game = game
        self.revision = 0  # An answer that was made for an earlier one is dropped.
        self._on_change = on_change
        self._uncovered: int | None = None  # the person who is looking at their secret cards
        self._lingering: int | None = None  # the person whose turn has just ended, until the table passes on

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.details.seats

    @property
    def people(self) -> list[int]:
        return people_at(self.seats)

    @property
    def over(self) -> bool:
        """Whether the match has ended, and its last hole is the one on show."""
        return self.game.seat_to_move is None and self.index == self.game.position.index

    @property
    def index(self) -> int:
        """The index of the hole that is displayed, counting from 0."""
        return hole_on_show(self.game)

    @property
    def is_final(self) -> bool:
        """Whether the match's result can no longer be undone, since its last scorecard has been shown."""
        details = self.game.details
        return self.over and details.settled > self.index and not details.practice

    @property
    def hole(self) -> Hole:
        return hole_at(self.game, self.index, self.game.cursor)

    @property
    def seat_to_move(self) -> int | None:
        """The seat whose turn it is, or None while a finished hole is on show."""
        return self.hole.seat_to_move

    @property
    def person_to_move(self) -> bool:
        return self.seat_to_move in self.people

    @property
    def bot_to_move(self) -> bool:
        return self.seat_to_move is not None and not self.person_to_move

    @property
    def viewer(self) -> int:
        """The seat from which the table is shown: that of the person to move, or else the last who moved."""
        if self._lingering is not None:
            return self._lingering
        start, end = hole_span(self.game, self.index)
        movers = (hole_at(self.game, self.index, at).seat_to_move for at in range(end, start - 1, -1))
        people = self.people
        return next((seat for seat in movers if seat is not None and seat in people), (*people, 0)[0])

    def view(self, seat: int) -> View:
        return self.hole.view(seat, self.index, self.game.position.totals[self.index])

    @property
    def shares_secrets(self) -> bool:
        """Whether several people at this screen each have cards that the others should not know."""
        return self.game.options.has_secrets and len(self.people) > 1

    @property
    def covered(self) -> bool:
        """Whether everybody's secret cards are hidden now. Whatever shows or tells a secret must ask this.

        Among people who share the screen they are hidden, except while the person to move looks at their own.
        """
        hides = self.shares_secrets and not self.game.details.open_hands
        return hides and self.seat_to_move is not None and not self.is_looking

    @property
    def is_looking(self) -> bool:
        return self._uncovered is not None

    @property
    def lingering(self) -> bool:
        """Whether, on a shared screen, a person's turn has ended but the table is still shown as theirs.

        Nobody may move or start to look until it has passed on.
        """
        return self._lingering is not None

    def drop_curtain(self) -> None:
        """Passes the table on from the person who has just moved, and hides their cards."""
        self._lingering = self._uncovered = None

    def uncover(self) -> None:
        """Shows the person to move their secret cards, until `cover` is called or the table passes on."""
        if self.may_act and self.covered:
            self._uncovered = self.seat_to_move

    def cover(self) -> None:
        self._uncovered = None

    def set_open_hands(self, are_open: bool) -> None:
        self.game.details = replace(self.game.details, open_hands=are_open)
        self.cover()
        self._on_change()

    @property
    def may_act(self) -> bool:
        """Whether a person can make a move now."""
        return self.person_to_move and not self.lingering

    @property
    def view_on_screen(self) -> View:
        """What to draw of the hole: one person's view, less their secret cards while those must be hidden."""
        view, conceal = self.view(self.viewer), self.game.spec.conceal
        return conceal(view) if conceal and self.covered else view

    def play(self, *moves: Move) -> None:
        """Makes all of the moves, or raises ValueError and makes none."""
        game = self.game
        if self.seat_to_move is None:
            raise Explained(Text("This hole is over."))
        mover = self.seat_to_move if self.shares_secrets and self.person_to_move else None
        before = game.line[:], game.positions[:], game.cursor
        try:
            for move in moves:
                game.play(str(move))
        except ValueError:
            game.line, game.positions, game.cursor = before
            raise
        turn_ended = self.seat_to_move not in (None, mover)
        self._changed(lingering=mover if turn_ended else None)

    def _is_decision(self, cursor: int) -> bool:
        """Whether undo and redo may stop after `cursor` moves of the match.

        They may if a person is then to move, and is not halfway through a decision made of two moves.
        """
        position = self.game.positions[cursor]
        halfway = position.move is not None and position.move.is_half_a_decision
        return position.hole.seat_to_move in self.people and not halfway

    @property
    def _undo_to(self) -> int | None:
        if self.is_final:
            return None
        start, end = hole_span(self.game, self.index)
        return next((at for at in range(end - 1, start - 1, -1) if self._is_decision(at)), None)

    @property
    def can_undo(self) -> bool:
        return self._undo_to is not None

    @property
    def can_redo(self) -> bool:
        return self.seat_to_move is not None and self.game.cursor < len(self.game.line)

    @property
    def undo_is_help(self) -> bool:
        """Whether an undo now would count as help, so that the match would be marked as assisted."""
        return (cursor := self._undo_to) is not None and not is_free_take_back(self.game, cursor)

    @property
    def restart_is_help(self) -> bool:
        """Whether restarting the hole now would count as help, and so mark the match as assisted."""
        return self.can_undo and not is_free_take_back(self.game, hole_span(self.game, self.index)[0])

    def undo(self) -> None:
        """Takes back the last decision that a person made in this hole, and any bots' moves after it."""
        if (cursor := self._undo_to) is not None:
            self._go_back(cursor)

    def restart(self) -> None:
        """Takes back every move of the hole on show."""
        if self.can_undo:
            self._go_back(hole_span(self.game, self.index)[0])

    def _go_back(self, cursor: int) -> None:
        assisted = self.game.details.assisted or not is_free_take_back(self.game, cursor)
        self.game.details = replace(self.game.details, assisted=assisted, settled=self.index)
        self.game.seek(cursor)
        self._changed()

    def redo(self) -> None:
        """Plays undone moves again, up to a person's next decision."""
        if self.can_redo:
            self.game.redo()
            while self.can_redo and not self._is_decision(self.game.cursor):
                self.game.redo()
            self._changed()

    def move_on(self) -> None:
        """Makes the score of the finished hole final, and shows the next hole if there is one."""
        if self.seat_to_move is None and self.game.details.settled <= self.index:
            self.game.details = replace(self.game.details, settled=self.index + 1)
            if self.over:  # The table stays as it is.
                self._on_change()
            else:
                self._changed()

    def mark_assisted(self) -> None:
        if not self.game.details.assisted and not self.over:
            self.game.details = replace(self.game.details, assisted=True)
            self._on_change()

    def mark_advised(self) -> None:
        """Marks the match as assisted, and records that the player is told what to do in this position."""
        details = replace(self.game.details, assisted=True).with_advice([self.game.cursor])
        if details != self.game.details and not self.over:
            self.game.details = details
            self._on_change()

    def _changed(self, lingering: int | None = None) -> None:
        self.revision += 1
        self._lingering = lingering
        if self._uncovered not in (self.seat_to_move, lingering):
            self._uncovered = None
        self._on_change()
