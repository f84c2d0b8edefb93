"""The coach for chain games, which says how much worse a move is than the best one.

The best move is the one that level 8 plays, and so the one that a hint gives. Each move is judged by the
best chain (run of plays without a draw) that starts with it.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from math import inf
from typing import Any, NamedTuple

from golfcards.core.cards import Cards
from golfcards.core.coaching import Decision
from golfcards.core.hole import Move
from golfcards.core.messages import Fact, Wording
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.chain.contrast import contrast
from golfcards.games.chain.line import Line
from golfcards.games.chain.planner import OutOfSteps, Plan, Planner
from golfcards.games.chain.rules import Draw, Play, View
from golfcards.games.chain.words import as_order

# How many unseen cards ahead the coach looks, and after how many positions it gives that look up.
_QUICK, _USUAL, _CAREFUL = (1, inf), (2, 3000), (3, 8000)


class Doubt(NamedTuple):
    """How the coach treats a loss that is not exact, and lies near the line between a slip and none."""

    between: tuple[float, float]  # Such a loss gets a deeper look, which takes ten times as long.
    sure_from: float  # Under this, the move may well be harmless,
    most_if_unsure: float  # so it is charged no more than this, which gets no remark.


class ChainPrices:
    """Tells the coach how many strokes each legal move loses in one position of a chain game, and why.

    `planner` is level 8's search of this position. `digging` is given a worse chain and a better one, and
    returns a reason if the better one opens up more of the tableau.
    """

    def __init__(
        self,
        view: View,
        tableau: Any,
        finder: ChainFinder[Any],
        planner: Planner[Any],
        digging: Callable[[Any, Cards, Cards], Fact | None],
        doubt: Doubt | None = None,
    ) -> None:
        self._view, self._tableau, self._finder = view, tableau, finder
        self._planner, self._digging = planner, digging
        self._doubt = doubt
        self._plan = cache(planner.plan)

    @cached_property
    def best(self) -> Decision:
        return (self._planner.best_move(),)

    @property
    def expected(self) -> float:
        return self._plans(self.best[0])[0].score

    def allows(self, move: Move) -> bool:
        return move in self._view.moves()

    def loss(self, decision: Decision) -> float:
        if decision == self.best:
            return 0.0
        made, best = self._beside_best(decision[0])
        # Where this look prefers the other move, it disagrees with level 8's, and the coach charges nothing.
        loss, doubt = max(made.score - best.score, 0.0), self._doubt
        if doubt and loss < doubt.sure_from and not self._planner.is_exact:
            return min(loss, doubt.most_if_unsure)
        return loss

    def _beside_best(self, move: Move) -> list[Plan]:
        """The plans for this move and for the best one, by which the move is priced."""
        made, best = self._plans(move, self.best[0])
        if self._doubt and self._doubt.between[0] < made.score - best.score < self._doubt.between[1]:
            with suppress(OutOfSteps):
                return [self._plan(each, *_CAREFUL) for each in (move, self.best[0])]
        return [made, best]

    def _plans(self, *moves: Move) -> list[Plan]:
        """The plans for these moves, all from equally deep looks, so that their scores can be compared."""
        try:
            return [self._plan(move, *_USUAL) for move in moves]
        except OutOfSteps:
            return [self._plan(move, *_QUICK) for move in moves]

    def _line(self, decision: Decision) -> Line:
        """The decision's move, together with the cards that the planner would play next without drawing."""
        move, finder, rules = decision[0], self._finder, self._view.options.rules
        if not isinstance(move, Play):
            return Line(self._view, finder, self._tableau, (), 0)
        rest = [(), *finder.chains(finder.after(self._tableau, (move.card,)), move.card, rules)]
        planned = self._beside_best(move)[0].cards - {move.card}
        chain = (move.card, *next(each for each in rest if set(each) == planned))
        return Line(self._view, finder, finder.after(self._tableau, chain), chain, 1 + max(map(len, rest)))

    def words(self, decision: Decision, with_plan: bool) -> Wording:
        return as_order(self._line(decision).played_out().chain[: None if with_plan else 1])

    def plan(self, decision: Decision) -> tuple[Move, ...]:
        plays = tuple(map(Play, self._line(decision).chain))
        return (*plays, Draw()) if self._view.stock else plays

    def reason(self, worse: Decision, better: Decision) -> Fact:
        bad, good = self._line(worse).played_out(), self._line(better).played_out()
        return contrast(self._tableau, bad, good, self._digging(self._view, bad.chain, good.chain))
