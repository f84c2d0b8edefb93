"""Golf Solitaire bots. None of them knows the order of the stock."""

from golfcards.bots.solitaire.planner import hard
from golfcards.bots.solitaire.reasons import explain
from golfcards.bots.solitaire.simple import baseline, easy, medium

__all__ = ["POLICIES", "explain"]

POLICIES = {"easy": easy, "medium": medium, "hard": hard, "baseline": baseline}
