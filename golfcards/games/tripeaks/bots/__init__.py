"""TriPeaks bots. None of them knows a face-down card or the order of the stock."""

from golfcards.games.tripeaks.bots.planner import hard
from golfcards.games.tripeaks.bots.reasons import explain
from golfcards.games.tripeaks.bots.simple import baseline, easy, medium

__all__ = ["POLICIES", "explain"]

POLICIES = {"easy": easy, "medium": medium, "hard": hard, "baseline": baseline}
