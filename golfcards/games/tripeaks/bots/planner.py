"""TriPeaks' strong bot, which counts cards and looks ahead with the shared search in games/chain."""

from functools import lru_cache
from random import Random

from golfcards.core.cards import Card
from golfcards.games.chain.judging import Outlook
from golfcards.games.chain.planner import Cut, Effort, Planner
from golfcards.games.chain.rules import Move, score
from golfcards.games.tripeaks.bots.judge import judge
from golfcards.games.tripeaks.bots.position import UNKNOWN, Position, pauses_by_move
from golfcards.games.tripeaks.rules import View

QUICK = Effort((Cut(4, 0.3), Cut(2, 0.04)), endgame=5, steps=2500)
FULL = QUICK._replace(exact_unseen=7, exact_steps=30_000)


def hard(view: View, rng: Random) -> Move:
    """Chooses a move for the strongest bot, level 8, by counting cards and looking ahead."""
    return strongest_planner(view).best_move()


def counter(view: View, rng: Random) -> Move:
    """Chooses a move as the strongest bot does, but with no exact search of the ending.

    The bots of levels 6 and 7 make some of their moves this way.
    """
    return _PeaksPlanner(view, QUICK).best_move()


def strongest_planner(view: View) -> Planner[Position]:
    """The search behind level 8 and the hints, with which the coach also rates the player's moves."""
    return _PeaksPlanner(view, FULL)


class _PeaksPlanner(Planner[Position]):
    inner_cut = Cut(2, 0.05)

    def __init__(self, view: View, effort: Effort) -> None:
        super().__init__(effort)
        self._view, self._options = view, view.options

    def pauses_by_move(self) -> dict[Move, list[Position]]:
        return pauses_by_move(self._view)

    def final_score(self, pause: Position) -> int | None:
        return score(pause.cards_left, pause.stock, self._options.bonus) if pause.is_over else None

    def guess(self, pause: Position) -> float:
        return _guess(pause, self._options.rules, self._options.peaks, self._options.bonus)

    def look(self, pause: Position, depth: float) -> float:
        rules = self._options.rules
        return sum(chance * self.best_value(after.pauses(rules), depth) for chance, after in pause.outcomes())

    def unseen(self, pause: Position) -> int:
        return len(pause.unseen)

    def cards_played(self, pause: Position) -> frozenset[Card]:
        return pause.played_since(self._view)

    def tie_break(self, pause: Position) -> int:
        return pause.cards_left


@lru_cache(maxsize=1 << 12)  # The next move asks about the same pauses.
def _guess(pause: Position, rules: str, peaks: str, bonus: str) -> float:
    most_stock = pause.stock - 1 if pause.waste == UNKNOWN else pause.stock
    outlook = Outlook(*judge(rules, peaks, "strokes").outputs(pause))
    return min(outlook.expected_score(bonus, most_stock), pause.cards_left)
