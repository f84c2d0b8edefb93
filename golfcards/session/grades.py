"""Picks easy, medium or hard deals, by how they go for a bot that can't see the hidden cards."""

from collections.abc import Sequence

from golfcards.core.options import Options
from golfcards.core.spec import GameSpec
from golfcards.session.opponent import blind_score

CANDIDATES = 5  # deals that are tried for each hole
GRADES = {"easy": 0, "medium": CANDIDATES // 2, "hard": CANDIDATES - 1}  # their places, from the easiest
_TESTERS = ("2", "5")  # Two ways of playing, so that a grade is not one bot's luck.


def graded_deal(spec: GameSpec, options: Options, grade: str, candidates: Sequence[int]) -> int:
    """Picks the easiest, the middle or the hardest of the candidate deal numbers, as `grade` asks.

    The deals are ranked by how bots score on them. Since they are only compared with each other, no set of
    rules needs its own limits for what is easy or hard.
    """

    def hardness(number: int) -> int:
        hole = spec.numbered_hole(options, number)
        total = sum(blind_score(spec.name, level, hole) for level in _TESTERS)
        return total if spec.under(options).lowest_wins else -total

    return sorted(candidates, key=hardness)[GRADES[grade]]
