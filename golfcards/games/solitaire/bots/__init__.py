"""Golf Solitaire bots. None of them knows the order of the stock."""

from golfcards.games.chain.ladder import chain_ladder
from golfcards.games.solitaire.bots.planner import counter, hard
from golfcards.games.solitaire.bots.reasons import explain
from golfcards.games.solitaire.bots.simple import baseline, easy, medium, novice

__all__ = ["POLICIES", "explain"]

POLICIES = chain_ladder(novice, easy, medium, counter, hard) | {"baseline": baseline}
