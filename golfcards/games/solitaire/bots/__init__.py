"""Golf Solitaire bots. None of them knows the order of the stock."""

from golfcards.games.solitaire.bots.planner import hard
from golfcards.games.solitaire.bots.reasons import explain
from golfcards.games.solitaire.bots.simple import baseline, easy, medium

__all__ = ["POLICIES", "explain"]

POLICIES = {"easy": easy, "medium": medium, "hard": hard, "baseline": baseline}
