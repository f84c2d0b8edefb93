"""Works out par for the scorecard, the history and the review. Each position is solved once."""

from functools import lru_cache

from golfcards.core.game import Game
from golfcards.core.hole import Hole
from golfcards.games import GAMES


@lru_cache(maxsize=128)
def best_score(game_name: str, hole: Hole) -> int:
    """The lowest score that can be reached from this position, with every card known."""
    return GAMES[game_name].solver.par(hole)


def pars(game: Game, holes: int) -> list[int]:
    """The par of each of the match's first holes. Empty for a game that has no par."""
    spec = game.spec
    if not spec.has_par:
        return []
    return [best_score(spec.name, game.fresh_hole(index)) for index in range(min(holes, len(game.decks)))]
