"""Six-card Golf bots. Each knows only the cards that its own seat has seen."""

from golfcards.games.sixcard.bots.planner import hard
from golfcards.games.sixcard.bots.reasons import explain
from golfcards.games.sixcard.bots.regular import medium
from golfcards.games.sixcard.bots.simple import baseline, easy

__all__ = ["POLICIES", "explain"]

POLICIES = {"easy": easy, "medium": medium, "hard": hard, "baseline": baseline}
