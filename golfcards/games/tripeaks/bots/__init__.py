"""TriPeaks bots. None of them knows a face-down card or the order of the stock."""

from random import Random

from golfcards.core import hole
from golfcards.core.messages import Fact
from golfcards.core.spec import Policy
from golfcards.games.chain.ladder import chain_ladder
from golfcards.games.chain.rules import Move
from golfcards.games.tripeaks.bots import planner, points_advice, points_planner, reasons
from golfcards.games.tripeaks.bots.simple import baseline, easy, medium, novice
from golfcards.games.tripeaks.rules import View


def _by_scoring(for_strokes: Policy, for_points: Policy) -> Policy:
    def policy(view: View, rng: Random) -> hole.Move:
        return (for_points if view.options.for_points else for_strokes)(view, rng)

    return policy


POLICIES = chain_ladder(
    novice,
    easy,
    medium,
    _by_scoring(planner.counter, points_planner.counter),
    _by_scoring(planner.hard, points_planner.hard),
) | {"baseline": baseline}


def explain(view: View, move: Move) -> Fact:
    """The reason that a hint gives for this legal move."""
    return (points_advice.explain if view.options.for_points else reasons.explain)(view, move)
