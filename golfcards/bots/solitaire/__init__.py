"""Golf Solitaire bots. None of them knows the order of the stock."""

from golfcards.bots.solitaire.planner import hard
from golfcards.bots.solitaire.reasons import explain
from golfcards.bots.solitaire.simple import baseline, easy

__all__ = ["POLICIES", "explain"]

POLICIES = {"easy": easy, "medium": baseline, "hard": hard, "baseline": baseline}
