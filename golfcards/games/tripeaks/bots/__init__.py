"""TriPeaks bots. None of them knows a face-down card or the order of the stock."""

from golfcards.games.chain.ladder import chain_ladder
from golfcards.games.tripeaks.bots.planner import counter, hard
from golfcards.games.tripeaks.bots.reasons import explain
from golfcards.games.tripeaks.bots.simple import baseline, easy, medium, novice

__all__ = ["POLICIES", "explain"]

POLICIES = chain_ladder(novice, easy, medium, counter, hard) | {"baseline": baseline}
