"""Six-card Golf bots. Each knows only the cards that its own seat has seen."""

from golfcards.core.ladder import Mix, ladder
from golfcards.core.spec import Policy
from golfcards.games.sixcard.bots.opening import OpensAnywhere
from golfcards.games.sixcard.bots.planner import hard, planned
from golfcards.games.sixcard.bots.reading import before_turn
from golfcards.games.sixcard.bots.reasons import explain
from golfcards.games.sixcard.bots.regular import medium
from golfcards.games.sixcard.bots.simple import baseline, easy, novice

__all__ = ["POLICIES", "explain"]

_LEVELS: tuple[Policy, ...] = (
    Mix(novice, easy, 2 / 3, before_turn),
    easy,
    Mix(easy, medium, 1 / 3, before_turn),
    Mix(easy, medium, 2 / 3, before_turn),
    medium,
    Mix(medium, planned, 1 / 3, before_turn),
    Mix(medium, planned, 2 / 3, before_turn),
    hard,
)
POLICIES = ladder(*map(OpensAnywhere, _LEVELS)) | {"baseline": baseline}
