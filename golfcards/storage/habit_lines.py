"""The lines of the coach's file that list the decisions of a match which showed a habit.

Only a player's latest matches are ever asked for, so a line is not parsed until then.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from golfcards.core.coaching import Lapse

_AFTER_ID = ', "habits": '  # No id holds this, since JSON escapes its quotation marks.


def habit_line(match_id: str, seats: Mapping[int, Sequence[Lapse]]) -> dict[str, Any]:
    """The JSON object that stores a match's lapses."""
    return {"id": match_id, "habits": seats}


def _parse_lapse(habit: Any, hole: Any, cursor: Any, cost: Any) -> Lapse:
    lapse = Lapse(str(habit), int(hole), int(cursor), float(cost))
    if not (lapse.hole >= 0 and lapse.cursor >= 0 and 0 <= lapse.cost < 1000):
        raise ValueError
    return lapse


class HabitLines:
    """Holds the latest line of habits of each match."""

    def __init__(self) -> None:
        self._lines: dict[str, str] = {}  # by their start, up to the end of the id

    def take_from(self, lines: Iterable[str]) -> list[str]:
        """Keeps the lines of habits, and returns the others."""
        others = []
        for line in lines:
            if (end := line.find(_AFTER_ID)) < 0:
                others.append(line)
            else:
                self._lines[line[:end]] = line
        return others

    def of(self, match_id: str) -> dict[int, list[Lapse]] | None:
        """The lapses of each person's seat, or None if the match's line is missing or damaged."""
        try:
            seats = json.loads(self._lines[json.dumps({"id": match_id}).removesuffix("}")])["habits"]
            return {int(seat): [_parse_lapse(*each) for each in stored] for seat, stored in seats.items()}
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            return None
