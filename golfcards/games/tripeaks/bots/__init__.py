"""TriPeaks bots. None of them knows a face-down card or the order of the stock."""

from golfcards.core.ladder import Mix, ladder
from golfcards.games.chain.ladder import before_chain
from golfcards.games.tripeaks.bots.planner import hard
from golfcards.games.tripeaks.bots.reasons import explain
from golfcards.games.tripeaks.bots.simple import baseline, easy, medium, novice

__all__ = ["POLICIES", "explain"]

POLICIES = ladder(
    novice,
    easy,
    Mix(easy, medium, 1 / 3, before_chain),
    Mix(easy, medium, 2 / 3, before_chain),
    medium,
    Mix(medium, hard, 1 / 3, before_chain),
    Mix(medium, hard, 2 / 3, before_chain),
    hard,
) | {"baseline": baseline}
