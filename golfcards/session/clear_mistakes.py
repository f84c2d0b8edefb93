"""Tells whether a mistake from a match makes a fair puzzle."""

from golfcards.core.coaching import Decision, Grade
from golfcards.core.hole import Hole, View
from golfcards.games.coach import spec_of_view

_FEWEST_DECISIONS = 3


def _decisions(hole: Hole, view: View) -> list[Decision]:
    found: list[Decision] = []
    for move in view.moves():
        if move.is_half_a_decision:
            found += [
                (move, rest) for rest in hole.play(move).view(view.seat, view.hole, view.totals).moves()
            ]
        else:
            found.append((move,))
    return found


def has_clear_answer(hole: Hole, view: View, made: Decision) -> bool:
    """Whether the decision that was made is a mistake, and the right one is clearly best.

    By the coach's prices, every decision must be as good as the best or at least a slip, and most a slip.
    """
    spec, decisions = spec_of_view(view), _decisions(hole, view)
    if not spec.scale or len(decisions) < _FEWEST_DECISIONS:
        return False
    prices, right = spec.coach.prices(view), 0
    if spec.scale.grade(prices.loss(made)) < Grade.MISTAKE:
        return False
    for decision in decisions:
        loss = prices.loss(decision)
        if spec.scale.is_as_good(loss):
            right += 1
        elif spec.scale.grade(loss) < Grade.SLIP:
            return False
    return 2 * right < len(decisions)
