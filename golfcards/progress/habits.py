"""Finds the habits that cost a player most in one game, and whether each is fading."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.core.coaching import Habit
from golfcards.core.options import Options
from golfcards.core.spec import GameSpec
from golfcards.progress.habit_evidence import PlayedHole
from golfcards.progress.handicap import FEWEST_HOLES, RECENT_HOLES
from golfcards.progress.overview import Trend, trend
from golfcards.progress.standing import NO_STANDING, Standing

MOST_HABITS = 3
# Most holes show nothing of a habit, so a shorter run without it is too often chance.
HOLES_FOR_A_TREND = 20
_EXAMPLES = 3
_FEWEST_LAPSES, _FEWEST_HOLES_WITH_ONE = 3, 2  # that make a habit


class Example(NamedTuple):
    """One of the player's own decisions that shows a habit."""

    match_id: str
    ended: str  # when its match did
    cursor: int
    cost: float


class OwnHabit(NamedTuple):
    """A habit that the player has, with its figures in their recent holes."""

    habit: Habit
    times: int
    cost: float  # in all
    examples: list[Example]  # the costliest first
    trend: Trend | None  # of its cost in a hole

    @property
    def is_fading(self) -> bool:
        return self.trend is not None and self.trend.is_clear and self.trend.recent < self.trend.earlier


class HabitReport(NamedTuple):
    """All that can be said of a player's habits in one game."""

    habits: list[OwnHabit]  # the costliest first
    holes: int  # the recent ones, in which they were counted
    is_partial: bool  # The coach has yet to go through matches that count.
    rules: Options | None  # those of the holes, if the player has played by others too


def _own(habit: Habit, holes: Sequence[PlayedHole]) -> OwnHabit | None:
    """The player's figures for this habit, or None if their recent holes show too little of it."""
    by_hole = [
        [Example(match, ended, each.cursor, each.cost) for each in lapses if each.habit == habit.key]
        for match, ended, lapses in holes
    ]
    recent = by_hole[-RECENT_HOLES:]
    examples = sorted((each for hole in reversed(recent) for each in hole), key=lambda each: -each.cost)
    if len(examples) < _FEWEST_LAPSES or sum(map(bool, recent)) < _FEWEST_HOLES_WITH_ONE:
        return None
    costs = [sum(each.cost for each in hole) for hole in by_hole]
    change = trend(costs) if len(holes) >= HOLES_FOR_A_TREND else None
    return OwnHabit(habit, len(examples), sum(costs[-RECENT_HOLES:]), examples[:_EXAMPLES], change)


def habits_in(spec: GameSpec, standing: Standing) -> HabitReport | None:
    """The habits that have lately cost this player most in this game. None until the history is read."""
    if standing is NO_STANDING:
        return None
    evidence = standing.habits.get(spec.record_name)
    if not evidence:
        return HabitReport([], 0, is_partial=False, rules=None)
    holes = evidence.holes
    found = [own for each in spec.habits if (own := _own(each, holes))] if len(holes) >= FEWEST_HOLES else []
    costliest = sorted(found, key=lambda each: -each.cost)[:MOST_HABITS]
    return HabitReport(costliest, min(len(holes), RECENT_HOLES), bool(evidence.waiting), evidence.rules)
