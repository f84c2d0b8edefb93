"""Works out par, the best possible score of a deal, for the scorecard, the history and the review.

Results are cached, so that a position is not solved over and over.
"""

from functools import lru_cache

from golfcards.core.game import Game
from golfcards.core.hole import Hole
from golfcards.games import GAMES


@lru_cache(maxsize=128)
def best_score(game_name: str, hole: Hole) -> int:
    """The lowest score that can be reached from this position, with every card known."""
    return GAMES[game_name].solver.par(hole)


def pars(game: Game, holes: int) -> list[int]:
    """The par (best possible score) of each of the first `holes` holes. Empty if the game has no par."""
    spec = game.spec
    if not spec.has_par:
        return []
    return [best_score(spec.name, game.fresh_hole(index)) for index in range(min(holes, len(game.decks)))]
