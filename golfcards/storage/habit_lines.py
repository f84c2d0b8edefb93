"""The lines of the coach's file that list the decisions of a match which showed a habit.

Only a player's latest matches are ever asked for, so a line is not parsed until then.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from golfcards.core.coaching import Lapse

# Neither can match inside an id, since JSON escapes its quotation marks.
_HABITS = re.compile(r'"habits"\s*:')
_ID = re.compile(r'"id"\s*:\s*("[^"\\]*(?:\\.[^"\\]*)*")')


def habit_line(match_id: str, seats: Mapping[int, Sequence[Lapse]]) -> dict[str, Any]:
    """The JSON object that stores a match's lapses."""
    return {"id": match_id, "habits": seats}


def _parse_lapse(habit: Any, hole: Any, cursor: Any, cost: Any) -> Lapse:
    lapse = Lapse(str(habit), int(hole), int(cursor), float(cost))
    if not (lapse.hole >= 0 and lapse.cursor >= 0 and 0 <= lapse.cost < 1000):
        raise ValueError
    return lapse


def _id_in(line: str) -> str | None:
    """The id of the line's match, read without parsing the rest. None if it is missing or damaged."""
    if not (found := _ID.search(line)):
        return None
    try:
        return str(json.loads(found[1])) if "\\" in found[1] else found[1][1:-1]
    except ValueError:
        return None


class HabitLines:
    """Holds the latest line of habits of each match."""

    def __init__(self) -> None:
        self._lines: dict[str, str] = {}  # by match id

    def take_from(self, lines: Iterable[str]) -> list[str]:
        """Keeps the lines of habits, and returns the others."""
        others = []
        for line in lines:
            if not _HABITS.search(line):
                others.append(line)
            elif (match_id := _id_in(line)) is not None:
                self._lines[match_id] = line
        return others

    def of(self, match_id: str) -> dict[int, list[Lapse]] | None:
        """The lapses of each person's seat, or None if the match's line is missing or damaged."""
        try:
            seats = json.loads(self._lines[match_id])["habits"]
            return {int(seat): [_parse_lapse(*each) for each in stored] for seat, stored in seats.items()}
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            return None
