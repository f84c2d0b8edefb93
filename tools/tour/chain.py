"""The players who go for a goal in either chain game. Like any bot, they see only the view."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from golfcards.core.cards import Cards, rank
from golfcards.core.spec import Policy
from golfcards.games.chain.chains import ChainFinder, first_move
from golfcards.games.chain.goals import Tally
from golfcards.games.chain.ladder import chain_ladder, novices_move
from golfcards.games.chain.rules import Draw, Move, Play, View

OVERLOOKED = 0.08  # the chance that level 0 misses a card that fits


class Table(NamedTuple):
    """How a game's tableau is read, so that a player can picture moves."""

    finder: ChainFinder[Any]
    field: str  # the View's, which holds the tableau

    def chains(self, view: View) -> list[Cards]:
        """Every chain in sight, and the empty one where a draw or the hole's end allows it."""
        found = list(self.finder.chains(getattr(view, self.field), view.waste, view.options.rules))
        return [*found, ()] if view.stock or not found else found

    def after(self, view: View, chain: Cards) -> View:
        """The view once this chain is played. Face-down cards stay unknown."""
        tableau = {self.field: self.finder.after(getattr(view, self.field), chain)}
        pile, history = view.pile + chain, (*view.history, *map(Play, chain))
        return replace(view, pile=pile, waste=pile[-1], history=history, **tableau)


def next_draws(view: View) -> list[tuple[float, View]]:
    """For each unseen rank, the chance that it is drawn next and the view if it is."""
    unseen = sorted(view.unseen)
    counts, cards = Counter(map(rank, unseen)), {rank(card): card for card in unseen}
    drawn = replace(view, stock=view.stock - 1, history=(*view.history, Draw()))
    return [
        (counts[number] / len(unseen), replace(drawn, waste=card, pile=(*view.pile, card)))
        for number, card in cards.items()
    ]


@dataclass(frozen=True)
class GoalPlayer:
    """Plays the chain that leaves the best position, which is judged by the goal's count and by `worth`."""

    goal: Tally
    table: Table
    worth: Callable[[Any], float]  # of a view, for the rest of the hole: about 1 for each card gone
    pull: float = 3  # what a step towards the goal is worth
    looks_at: int = 0  # how many of the best chains it follows through the next draw

    def __call__(self, view: View, rng: Random) -> Move:
        if len(moves := view.moves()) == 1:
            return moves[0]
        after = {chain: self.table.after(view, chain) for chain in self.table.chains(view)}
        best = sorted(after, key=lambda chain: -self._value(after[chain]))[: self.looks_at or 1]
        if len(set(map(first_move, best))) == 1:
            return first_move(best[0])
        return first_move(max(best, key=lambda chain: self._value_after_draw(after[chain])))

    def _value(self, view: View) -> float:
        return self.worth(view) + self.pull * min(self.goal.reached(view), self.goal.marks[-1])

    def _value_after_draw(self, view: View) -> float:
        if not (view.stock and view.cards_left):
            return self._value(view)
        return sum(
            chance * max(self._value(self.table.after(drawn, chain)) for chain in self.table.chains(drawn))
            for chance, drawn in next_draws(view)
        )


def player_at(level: int, novice: Policy, easy: Policy, medium: Policy, strong: Policy) -> Policy:
    """A level from 0 to 8, mixed from these ways of playing as the club's members are from theirs."""
    if level == 0:
        return partial(novices_move, overlooked=OVERLOOKED)
    return chain_ladder(novice, easy, medium, strong, strong)[str(level)]
