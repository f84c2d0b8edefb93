"""Six-card Golf bots. None of them sees a face-down card, not even its own."""

from golfcards.bots.sixcard.planner import hard
from golfcards.bots.sixcard.reasons import explain
from golfcards.bots.sixcard.regular import medium
from golfcards.bots.sixcard.simple import baseline, easy

__all__ = ["POLICIES", "explain"]

POLICIES = {"easy": easy, "medium": medium, "hard": hard, "baseline": baseline}
