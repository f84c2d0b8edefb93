"""Golf Solitaire's puzzles: clear the columns, whatever the order of the stock."""

from golfcards.core.cards import Card
from golfcards.games.chain.puzzles.task import THEMES, ClearTask
from golfcards.games.solitaire.rules import ROWS, Hole

__all__ = ["THEMES", "task"]


class _ClearColumns(ClearTask):
    def places(self, hole: Hole) -> list[Card | None]:
        return [column[row] if row < len(column) else None for column in hole.columns for row in range(ROWS)]

    def covers(self, place: int) -> list[int]:
        return [place + 1] if (place + 1) % ROWS else []


def task(start: Hole, goal: str) -> ClearTask:
    return _ClearColumns(start)
