"""Plays out either side of a coach's remark, showing nothing that the player could not know at the time."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from golfcards.core.cards import Cards
from golfcards.core.coaching import Decision
from golfcards.core.game import Game
from golfcards.core.hole import Move, View
from golfcards.session.analysis import Moment, view_at


class PlayedOut(NamedTuple):
    """A few moves from one decision on, and what the player sees before and after each."""

    moves: tuple[Move, ...]
    views: tuple[View, ...]  # one more than the moves, or as many if the last move can't be shown
    meets_unseen_card: bool  # it ends where one would show

    @property
    def length(self) -> int:
        """How many of the moves can be shown."""
        return len(self.views) - 1

    def decision_after(self, count: int) -> Decision:
        """The decision that follows the first `count` moves. It is empty at the end."""
        rest = self.moves[count:]
        return rest[: 2 if rest and rest[0].is_half_a_decision else 1]


def play_out(game: Game, moment: Moment, moves: Iterable[Move]) -> PlayedOut:
    """Makes these moves from the moment's position, until the chain or turn ends or an unseen card is due."""
    hole, views = game.positions[moment.cursor].hole, [view_at(game, moment.cursor)]
    made: list[Move] = []
    reshuffles: list[Cards] = []

    def shuffle(pile: Cards) -> Cards:
        reshuffles.append(pile)
        return pile

    for move in moves:
        before, hole = views[-1], hole.play(move, shuffle)
        after = hole.view(before.seat, before.hole, before.totals)
        made.append(move)
        # With two packs, a new card would go uncounted if its twin were shuffled away at the same time.
        if reshuffles or Counter(after.visible_cards) - Counter(before.visible_cards):
            return PlayedOut(tuple(made), (*views, *filter(None, [after.left_face_down(before)])), True)
        views.append(after)
        if not (move.is_half_a_decision or after.is_mid_sequence):
            break
    return PlayedOut(tuple(made), tuple(views), False)


def as_played(game: Game, moment: Moment) -> PlayedOut:
    """What the player really did from this moment on, over the stretch that `play_out` covers."""
    return play_out(game, moment, game.parsed_moves(moment.cursor, game.cursor))
