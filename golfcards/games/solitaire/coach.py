"""The review of a Golf Solitaire hole."""

from golfcards.games.chain.review import Reviewer
from golfcards.games.solitaire.bots.planner import best_move, expected_scores
from golfcards.games.solitaire.solver import solve

_REVIEWER = Reviewer(solve, best_move, expected_scores, hidden="the stock")
review = _REVIEWER.review
