"""The strong bot of TriPeaks for points: the shared search in games/chain, with a network of its own.

That search seeks the lowest score, so it is given the points still to come with their sign turned.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from golfcards.core.cards import Card
from golfcards.games.chain.planner import Cut, Effort, Planner
from golfcards.games.chain.rules import Move
from golfcards.games.tripeaks.bots.judge import judge
from golfcards.games.tripeaks.bots.position import UNKNOWN, Position, pauses_by_move, position_of
from golfcards.games.tripeaks.points import DRAW, bonuses, chain_points
from golfcards.games.tripeaks.rules import View

QUICK = Effort((), endgame=0, steps=0)
FULL = Effort((Cut(4, 7), Cut(2, 1)), endgame=4, steps=2000, exact_unseen=6, exact_steps=10_000)
POINTS_IN_A_UNIT, CARDS_IN_A_UNIT = 32, 8  # of the network's outputs


class Prospect(NamedTuple):
    """The network's estimate of how a hole will go on from a pause, in its own units.

    It is not told how long the chain in play is: each card of that adds a point to every card that follows.
    """

    points: float  # still to come, were that chain to start here
    more_cards: float  # that the chain will yet take
    cards_left: float  # at the end. Only training uses it.


class Pause(NamedTuple):
    """A position in which an unseen card is about to show, or the hole is over, and how it was reached."""

    position: Position
    chain: int  # the cards of the chain that may go on; none at a draw
    earned: int  # since the last unseen card showed, less the cost of the draw that is being made


def hard(view: View, rng: Random) -> Move:
    """Chooses a move for the strongest bot, level 8, by counting cards and looking ahead."""
    return strongest_planner(view).best_move()


def counter(view: View, rng: Random) -> Move:
    """Chooses a move by the network alone, with no look ahead. Levels 6 and 7 make some this way."""
    return _PointsPlanner(view, QUICK).best_move()


def strongest_planner(view: View) -> Planner[Pause]:
    """The search behind level 8 and the hints, with which the coach also rates the player's moves."""
    return _PointsPlanner(view, FULL)


def _reached(start: Position, chain: int, ends: list[Position]) -> list[Pause]:
    """The pauses at these `ends`, for a player who is at `start` with so many cards in the chain."""
    cards, had, pauses = start.cards_left, bonuses(start.peaks), []
    for end in ends:
        played = cards - end.cards_left
        earned = chain_points(played, chain) + bonuses(end.peaks) - had
        if end.waste != UNKNOWN:
            pauses.append(Pause(end, chain + played, earned))
        else:
            pauses.append(Pause(end, 0, earned if end.is_over else earned + DRAW))
    return pauses


class _PointsPlanner(Planner[Pause]):
    inner_cut = Cut(2, 1)
    follow_ups = Cut(4, 12), Cut(2, 4)

    def __init__(self, view: View, effort: Effort) -> None:
        super().__init__(effort)
        self._view, self._options = view, view.options

    def pauses_by_move(self) -> dict[Move, list[Pause]]:
        start, chain = position_of(self._view), self._view.chain
        return {move: _reached(start, chain, ends) for move, ends in pauses_by_move(self._view).items()}

    def final_score(self, pause: Pause) -> int | None:
        return -pause.earned if pause.position.is_over else None

    def guess(self, pause: Pause) -> float:
        prospect = _prospect(pause.position, self._options.rules, self._options.peaks)
        to_come = prospect.points * POINTS_IN_A_UNIT + pause.chain * prospect.more_cards * CARDS_IN_A_UNIT
        return -(pause.earned + to_come)

    def look(self, pause: Pause, depth: float) -> float:
        if pause.earned:  # What lies ahead is the same however it was reached, so it is searched once.
            return self._value(pause._replace(earned=0), depth + 1) - pause.earned
        rules = self._options.rules
        return sum(
            chance * self.best_value(_reached(after, pause.chain, after.pauses(rules)), depth)
            for chance, after in pause.position.outcomes()
        )

    def unseen(self, pause: Pause) -> int:
        return len(pause.position.unseen)

    def cards_played(self, pause: Pause) -> frozenset[Card]:
        return pause.position.played_since(self._view)

    def tie_break(self, pause: Pause) -> int:
        return pause.position.cards_left


@lru_cache(maxsize=1 << 12)  # The next move asks about the same pauses.
def _prospect(position: Position, rules: str, peaks: str) -> Prospect:
    return Prospect(*judge(rules, peaks, "points").outputs(position))
