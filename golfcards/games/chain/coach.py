"""The coach for chain games, which says how much worse a move is than the best one.

Each move is judged by the best chain (run of plays without a draw) that starts with it.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from golfcards.core.cards import Card, Cards
from golfcards.core.coaching import Decision
from golfcards.core.hole import Move
from golfcards.core.messages import Fact, Wording
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.chain.contrast import Line, contrast
from golfcards.games.chain.rules import Play, View
from golfcards.games.chain.words import as_order

# For each legal move: the score to expect, and the cards that go before the next unseen one shows.
Plans = Mapping[Any, tuple[float, frozenset[Card]]]


class ChainPrices:
    """Tells the coach how many strokes each legal move loses in one position of a chain game, and why.

    `plan` works out the score to expect after each move. `digging` is given a worse chain and a better one,
    and returns a reason if the better one opens up more of the tableau.
    """

    def __init__(
        self,
        view: View,
        tableau: Any,
        finder: ChainFinder[Any],
        plan: Callable[[Any], Plans],
        digging: Callable[[Any, Cards, Cards], Fact | None],
    ) -> None:
        self._view, self._tableau, self._finder = view, tableau, finder
        self._plan, self._digging = plan, digging

    @cached_property
    def _plans(self) -> Plans:
        return self._plan(self._view)

    @property
    def best(self) -> Decision:
        return (min(self._plans, key=lambda move: self._plans[move][0]),)

    @property
    def expected(self) -> float:
        return self._plans[self.best[0]][0]

    def allows(self, move: Move) -> bool:
        return move in self._view.moves()

    def loss(self, decision: Decision) -> float:
        return self._plans[decision[0]][0] - self.expected

    def _line(self, decision: Decision) -> Line:
        """The decision's move, together with the cards that the planner would play next without drawing."""
        move, finder, rules = decision[0], self._finder, self._view.options.rules
        if not isinstance(move, Play):
            return Line(self._view, finder, self._tableau, (), 0)
        rest = [(), *finder.chains(finder.after(self._tableau, (move.card,)), move.card, rules)]
        planned = self._plans[move][1] - {move.card}
        chain = (move.card, *next(each for each in rest if set(each) == planned))
        return Line(self._view, finder, finder.after(self._tableau, chain), chain, 1 + max(map(len, rest)))

    def words(self, decision: Decision, with_plan: bool) -> Wording:
        return as_order(self._line(decision).chain[: None if with_plan else 1])

    def reason(self, worse: Decision, better: Decision) -> Fact:
        bad, good = self._line(worse).played_out(), self._line(better).played_out()
        return contrast(self._tableau, bad, good, self._digging(self._view, bad.chain, good.chain))
