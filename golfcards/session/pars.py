"""Solitaire's par for the scorecard and the history."""

from functools import lru_cache

from golfcards.core.game import Game
from golfcards.games.solitaire import rules as solitaire


@lru_cache(maxsize=128)
def best_score(hole: solitaire.Hole) -> int:
    from golfcards.games.solitaire.solver import par  # Its tables would slow the launch.

    return par(hole)


def pars(game: Game, holes: int) -> list[int]:
    """The par of the first holes. The other two games have none."""
    options = game.options
    if not isinstance(options, solitaire.Options):
        return []
    return [best_score(solitaire.deal(options, 0, deck)) for deck in game.decks[:holes]]
