"""The review of a TriPeaks hole."""

from collections.abc import Sequence

from golfcards.core.par import Review
from golfcards.games.chain.review import Reviewer
from golfcards.games.chain.rules import Move
from golfcards.games.tripeaks.bots.planner import best_move, expected_scores
from golfcards.games.tripeaks.rules import Hole
from golfcards.games.tripeaks.solver import solve

_UNSEEN = {"hidden": "the face-down cards", "open": "the stock"}


def review(start: Hole, moves: Sequence[Move]) -> Review:
    return Reviewer(solve, best_move, expected_scores, _UNSEEN[start.options.peaks]).review(start, moves)
