"""Stores the coach's summaries of finished matches, and which puzzles the player has solved.

A summary that gets lost is worked out again from its match.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from golfcards.core.coaching import Lapse
from golfcards.session.verdict import Summary
from golfcards.storage.habit_lines import HabitLines, habit_line
from golfcards.storage.lines import LineFile


class Puzzle(NamedTuple):
    """A position in a past match where the player made a mistake, to be tried again."""

    match_id: str
    cursor: int


class Summaries(NamedTuple):
    """All that the coach's file holds: the summaries of matches, the solved puzzles, and the habits shown."""

    matches: dict[str, dict[int, Summary]]  # by id and seat
    solved: set[Puzzle]
    habits: HabitLines


def _parse_summary(stored: Any) -> Summary:
    costs, puzzles = tuple(map(float, stored["costs"])), tuple(map(int, stored["puzzles"]))
    if not all(0 <= cost < 1000 for cost in costs):
        raise ValueError
    return Summary(costs, puzzles, int(stored["feat"]))


class SummaryFile(LineFile):
    """The file of the coach's summaries and the solved puzzles, with a JSON object on each line."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.revision = 0

    def read(self) -> Summaries:
        summaries = Summaries({}, set(), HabitLines())
        for line in summaries.habits.take_from(self._lines()):
            try:  # It is quicker than `suppress`, and there may be tens of thousands of lines.
                stored = json.loads(line)
                if "solved" in stored:
                    summaries.solved.add(Puzzle(str(stored["id"]), int(stored["solved"])))
                else:
                    seats = {int(seat): _parse_summary(each) for seat, each in stored["seats"].items()}
                    summaries.matches[str(stored["id"])] = seats
            except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
                continue
        return summaries

    def add(self, match_id: str, seats: Mapping[int, Summary]) -> None:
        self._add({"id": match_id, "seats": {seat: summary._asdict() for seat, summary in seats.items()}})

    def add_habits(self, match_id: str, seats: Mapping[int, Sequence[Lapse]]) -> None:
        self._add(habit_line(match_id, seats))

    def add_solved(self, puzzle: Puzzle) -> None:
        self._add({"id": puzzle.match_id, "solved": puzzle.cursor})

    def _add(self, entry: dict[str, Any]) -> None:
        self._unwritten.append(json.dumps(entry))
        self.revision += 1
