"""The hard level: looks a few draws ahead, over every rank that may come, and lets the judge do the rest."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from golfcards.core.cards import PACK, Card, Cards, rank
from golfcards.games.chain.rules import CLEAR_BONUS, Draw, Move, Play, followers, score
from golfcards.games.solitaire.bots.features import BASE, column_ranks
from golfcards.games.solitaire.bots.judge import Columns, Stock, judge
from golfcards.games.solitaire.rules import View


class Effort(NamedTuple):
    # For a look of 1, 2… draws ahead: how many chains get it, and how far behind the best they may be.
    looks: tuple[tuple[int, float], ...]
    endgame: int  # With this few cards in the stock, the look goes to the end of the hole.


FULL = Effort(((8, 1.0), (5, 0.45), (4, 0.25), (3, 0.12)), endgame=5)
QUICK = Effort(((5, 0.8), (3, 0.2)), endgame=4)
INNER_FIELD = (2, 0.3)  # how many chains get the rest of a look, and how far behind they may be
STEPS = 3000  # After this many positions it drops the look that it is on. They take a second or so.
DOUBT = 0.001  # by how much the best guess is worse than a certain clear
FEW_DRAWS = 2  # A look this short that empties the stock tries every chain.


def _columns(columns: Iterable[Cards]) -> Columns:
    return tuple(sum(rank(card) * BASE**depth for depth, card in enumerate(each[::-1])) for each in columns)


def _without_exposed(columns: Columns, index: int) -> Columns:
    return (*columns[:index], columns[index] // BASE, *columns[index + 1 :])


@lru_cache(maxsize=1 << 13)
def _guess(columns: Columns, stock: Stock, rules: str, bonus: str) -> float:
    # Cached across calls, since the next move of a chain asks about the same positions.
    strokes, clears, spare = judge(rules).outlook(columns, stock)
    guess = strokes + {"none": 0, "two": CLEAR_BONUS * clears, "stock": -spare}[bonus]
    # A guess may overshoot, but it must never look better than a clear that is certain.
    return max(guess, score(0, len(stock) - 1, bonus) + DOUBT)


class _OutOfSteps(Exception):
    pass


class _Planner:
    """One decision. An "end" is the columns as a chain leaves them; the chain may be empty."""

    def __init__(self, view: View, steps: float = inf) -> None:
        self.steps = steps
        self.view, self.rules, self.bonus = view, view.options.rules, view.options.bonus
        self.follow = [followers(each, self.rules) for each in range(BASE)]
        self.known: dict[tuple[Columns, Stock, int], float] = {}
        self.found: dict[tuple[Columns, int], set[Columns]] = {}
        seen = {card for cards in (*view.columns, view.pile) for card in cards}
        self.stock = tuple(rank(card) for card in PACK if card not in seen)
        self.start = _columns(view.columns)

    def ends(self, columns: Columns, waste: int) -> set[Columns]:
        if (columns, waste) not in self.found:
            ends = self.found[columns, waste] = {columns}
            for index, column in enumerate(columns):
                if column % BASE in self.follow[waste]:
                    ends |= self.ends(_without_exposed(columns, index), column % BASE)
        return self.found[columns, waste]

    def ends_by_move(self) -> dict[Move, set[Columns]]:
        moves = self.view.moves()
        ends: dict[Move, set[Columns]] = {}
        for index, column in enumerate(self.view.columns):
            if column and (move := Play(column[-1])) in moves:
                ends[move] = self.ends(_without_exposed(self.start, index), rank(column[-1]))
        return ends | {Draw(): {self.start}} if Draw() in moves else ends

    def value(self, columns: Columns, stock: Stock, draws: int) -> float:
        """The score to expect before a draw, looking this many draws ahead."""
        key = columns, stock, draws
        if key not in self.known:
            if not stock or not any(columns):
                self.known[key] = score(
                    sum(len(column_ranks(each)) for each in columns), len(stock), self.bonus
                )
            elif not draws:
                self.known[key] = _guess(columns, stock, self.rules, self.bonus)
            else:
                outcomes = (
                    stock.count(each) * self._after_draw(columns, stock, stock.index(each), draws - 1)
                    for each in dict.fromkeys(stock)
                )
                self.known[key] = sum(outcomes) / len(stock)
        return self.known[key]

    def _after_draw(self, columns: Columns, stock: Stock, at: int, draws: int) -> float:
        ends: Collection[Columns] = self.ends(columns, stock[at])
        if len(self.known) + len(ends) > self.steps:
            raise _OutOfSteps
        rest = stock[:at] + stock[at + 1 :]
        # Close to the end it costs less to look at everything than to ask the judge.
        if draws and (draws < len(rest) or draws > FEW_DRAWS):
            ends = self.leaders(ends, rest, 0, *INNER_FIELD)
        return min(self.value(each, rest, draws) for each in ends)

    def leaders(
        self, ends: Iterable[Columns], stock: Stock, draws: int, most: int, gap: float
    ) -> list[Columns]:
        """At most `most` ends, the best first, and none more than `gap` strokes behind it."""
        if len(ends := list(ends)) == 1:
            return ends
        ranked = sorted((self.value(each, stock, draws), each) for each in ends)
        return [each for value, each in ranked[:most] if value <= ranked[0][0] + gap]

    def best_move(self, effort: Effort) -> Move:
        by_move, stock = self.ends_by_move(), self.stock
        field, done = list(set.union(*by_move.values())), 0
        for draws, (most, gap) in enumerate(effort.looks, 1):
            field = self.leaders(field, stock, done, most, gap)
            if any(ends.issuperset(field) for ends in by_move.values()):
                break  # One move keeps them all open.
            draws = len(stock) if draws > 1 and len(stock) <= effort.endgame else draws
            looked = []
            with suppress(_OutOfSteps):
                for each in field:
                    self.value(each, stock, draws)
                    looked.append(each)
            if len(looked) < 2:
                break
            field, done = looked, draws
        best = self.leaders(field, stock, done, 1, 0)[0]
        return next(move for move, ends in by_move.items() if best in ends)


def hard(view: View, rng: Random) -> Move:
    return best_move(view, FULL)


def counter(view: View, rng: Random) -> Move:
    return best_move(view, QUICK)


def best_move(view: View, effort: Effort) -> Move:
    moves = view.moves()
    return moves[0] if len(moves) == 1 else _Planner(view, STEPS).best_move(effort)


def plans(view: View) -> dict[Move, tuple[float, frozenset[Card]]]:
    """For each legal move, from a look of one draw ahead: the score to expect, and the cards of its chain."""
    planner, found = _Planner(view), {}
    for move, ends in planner.ends_by_move().items():
        leaders = planner.leaders(ends, planner.stock, 0, *INNER_FIELD)
        value, end = min((planner.value(each, planner.stock, 1), each) for each in leaders)
        gone = (column[len(column_ranks(left)) :] for column, left in zip(view.columns, end, strict=True))
        found[move] = value, frozenset(sum(gone, ()))
    return found
