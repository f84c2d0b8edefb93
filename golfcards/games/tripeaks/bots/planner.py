"""The hard level: looks past the next few unseen cards, over every rank, and lets the judge do the rest."""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from math import inf
from random import Random

from golfcards.core.cards import Card
from golfcards.games.chain.rules import CLEAR_BONUS, Move, score
from golfcards.games.tripeaks.bots.judge import judge
from golfcards.games.tripeaks.bots.position import UNKNOWN, Position, pauses_by_move
from golfcards.games.tripeaks.rules import Options, View

# For a look past 1, 2… pauses: how many candidates get it, and how far behind the best they may be.
FIELD = ((4, 0.3), (2, 0.04))
INNER_FIELD = (2, 0.05)  # the same, inside such a look
ENDGAME = 5  # With this few cards unseen, the last look goes to the end of the hole.
STEPS = 2500  # After this many positions it drops the look that it is on.
_DOUBT = 0.001  # keeps a guess from looking as good as a clear that is certain


@lru_cache(maxsize=1 << 12)
def _guess(pause: Position, rules: str, peaks: str, bonus: str) -> float:
    # Cached across calls, since the next move asks about the same positions.
    strokes, clears, spare = judge(rules, peaks).outlook(pause)
    guess = strokes + {"none": 0, "two": CLEAR_BONUS * clears, "stock": -spare}[bonus]
    most_stock = pause.stock - 1 if pause.waste == UNKNOWN else pause.stock
    return min(max(guess, score(0, most_stock, bonus) + _DOUBT), pause.cards_left)


class _OutOfSteps(Exception):
    pass


class _Planner:
    """One decision."""

    def __init__(self, options: Options, steps: float = inf) -> None:
        self.options, self.steps = options, steps
        self.known: dict[tuple[Position, int], float] = {}

    def value(self, pause: Position, depth: int) -> float:
        """The score to expect, looking past this many pauses."""
        key, options = (pause, depth), self.options
        if key not in self.known:
            if pause.is_over:
                self.known[key] = score(pause.cards_left, pause.stock, options.bonus)
            elif not depth:
                self.known[key] = _guess(pause, options.rules, options.peaks, options.bonus)
            else:
                outcomes = pause.outcomes()
                self.known[key] = sum(chance * self._best(each, depth - 1) for chance, each in outcomes)
        return self.known[key]

    def _best(self, position: Position, depth: int) -> float:
        pauses = position.pauses(self.options.rules)
        if len(self.known) + len(pauses) > self.steps:
            raise _OutOfSteps
        if depth and depth < len(position.unseen):  # A look to the end needs no judge.
            pauses = self.leaders(pauses, 0, *INNER_FIELD)
        return min(self.value(each, depth) for each in pauses)

    def leaders(self, pauses: Collection[Position], depth: int, most: int, gap: float) -> list[Position]:
        """The best few, the best first. Of equals, the one with fewer cards comes first."""
        if len(pauses) == 1:
            return list(pauses)
        ranked = sorted((self.value(each, depth), each.cards_left, each) for each in pauses)
        return [each for value, _, each in ranked[:most] if value <= ranked[0][0] + gap]

    def best_move(self, view: View) -> Move:
        by_move = {move: set(pauses) for move, pauses in pauses_by_move(view).items()}
        field, done = list(set.union(*by_move.values())), 0
        unseen = len(field[0].unseen)
        for depth, (most, gap) in enumerate(FIELD, 1):
            field = self.leaders(field, done, most, gap)
            if any(pauses.issuperset(field) for pauses in by_move.values()):
                break  # One move keeps them all open.
            if depth == len(FIELD) and unseen <= ENDGAME:
                depth = max(depth, unseen)
            looked = []
            with suppress(_OutOfSteps):
                for each in field:
                    self.value(each, depth)
                    looked.append(each)
            if len(looked) < 2:
                break
            field, done = looked, depth
        best = self.leaders(field, done, 1, 0)[0]
        return next(move for move, pauses in by_move.items() if best in pauses)


def hard(view: View, rng: Random) -> Move:
    return best_move(view)


def best_move(view: View) -> Move:
    moves = view.moves()
    return moves[0] if len(moves) == 1 else _Planner(view.options, STEPS).best_move(view)


def plans(view: View) -> dict[Move, tuple[float, frozenset[Card]]]:
    """For each legal move, from a look past one pause: the score to expect, and the cards of its chain."""
    planner, found = _Planner(view.options), {}
    for move, pauses in pauses_by_move(view).items():
        value, pause = min(
            (planner.value(each, 1), each) for each in planner.leaders(pauses, 0, *INNER_FIELD)
        )
        gone = (card for card, left in zip(view.peaks, pause.peaks, strict=True) if card and not left)
        found[move] = value, frozenset(gone)
    return found
