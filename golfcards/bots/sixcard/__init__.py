"""Six-card Golf bots. None of them sees a face-down card, not even its own."""

from golfcards.bots.sixcard.reasons import explain
from golfcards.bots.sixcard.simple import baseline

__all__ = ["POLICIES", "explain"]

POLICIES = {"easy": baseline, "medium": baseline, "hard": baseline, "baseline": baseline}
