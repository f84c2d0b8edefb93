"""Par, for the scorecard, the history and the review. Each position is solved once."""

from functools import lru_cache

from golfcards.core.game import Game
from golfcards.core.hole import Hole
from golfcards.games import GAMES


@lru_cache(maxsize=128)
def best_score(game_name: str, hole: Hole) -> int:
    return GAMES[game_name].solver.par(hole)


def pars(game: Game, holes: int) -> list[int]:
    """The par of the first holes; nothing for a game that has none."""
    spec = game.spec
    if not spec.has_par:
        return []
    return [best_score(spec.name, game.fresh_hole(index)) for index in range(min(holes, len(game.decks)))]
