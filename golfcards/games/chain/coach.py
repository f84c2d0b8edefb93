"""Prices a move of a chain game by the best chain that it starts."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from golfcards.core.cards import Card, Cards, label
from golfcards.core.coaching import Decision
from golfcards.core.hole import Move
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.chain.contrast import Line, contrast
from golfcards.games.chain.rules import Play, View

# For each legal move: the score to expect, and the cards that go before the next unseen one shows.
Plans = Mapping[Any, tuple[float, frozenset[Card]]]
_QUOTED = 7  # cards of a chain


class ChainPrices:
    def __init__(
        self,
        view: View,
        tableau: Any,
        finder: ChainFinder[Any],
        plan: Callable[[Any], Plans],
        digging: Callable[[Any, Cards, Cards], str | None],
    ) -> None:
        """`digging` says, if it is so, that the second chain opens the tableau more than the first."""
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
        move, finder, rules = decision[0], self._finder, self._view.options.rules
        if not isinstance(move, Play):
            return Line(self._view, finder, self._tableau, (), 0)
        rest = [(), *finder.chains(finder.after(self._tableau, (move.card,)), move.card, rules)]
        planned = self._plans[move][1] - {move.card}
        chain = (move.card, *next(each for each in rest if set(each) == planned))
        return Line(self._view, finder, finder.after(self._tableau, chain), chain, 1 + max(map(len, rest)))

    def words(self, decision: Decision, with_plan: bool) -> str:
        chain = self._line(decision).chain[: None if with_plan else 1]
        if not chain:
            return "draw"
        cards = ", ".join(map(label, chain[:_QUOTED]))
        return f"play {cards} …" if len(chain) > _QUOTED else f"play {cards}"

    def reason(self, worse: Decision, better: Decision) -> str:
        bad, good = self._line(worse), self._line(better)
        return contrast(bad, good, self._digging(self._view, bad.chain, good.chain))
