"""The coach's notes on finished matches, beside the history. A line that is lost is worked out again."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from golfcards.session.verdict import Notes


class Puzzle(NamedTuple):
    match_id: str
    cursor: int


class Noted(NamedTuple):
    matches: dict[str, dict[int, Notes]]  # by id and seat
    solved: set[Puzzle]


def _seat_notes(stored: Any) -> Notes:
    costs, puzzles = tuple(map(float, stored["costs"])), tuple(map(int, stored["puzzles"]))
    if not all(0 <= cost < 1000 for cost in costs):
        raise ValueError
    return Notes(costs, puzzles, int(stored["feat"]))


class Notebook:
    """A file of JSON lines, to which lines are only added."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: list[str] = []
        self.revision = 0

    def read(self) -> Noted:
        noted, lines = Noted({}, set()), []
        with suppress(OSError):
            lines = self._path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        for line in lines + self._unwritten:
            with suppress(ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
                stored = json.loads(line)
                if "solved" in stored:
                    noted.solved.add(Puzzle(str(stored["id"]), int(stored["solved"])))
                else:
                    seats = {int(seat): _seat_notes(each) for seat, each in stored["seats"].items()}
                    noted.matches[str(stored["id"])] = seats
        return noted

    def add(self, match_id: str, seats: Mapping[int, Notes]) -> None:
        self._add({"id": match_id, "seats": {seat: notes._asdict() for seat, notes in seats.items()}})

    def add_solved(self, puzzle: Puzzle) -> None:
        self._add({"id": puzzle.match_id, "solved": puzzle.cursor})

    def _add(self, entry: dict[str, Any]) -> None:
        self._unwritten.append(json.dumps(entry))
        self.revision += 1

    @property
    def due(self) -> bool:
        return bool(self._unwritten)

    def write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            file.write("".join("\n" + line for line in self._unwritten))
        self._unwritten.clear()
