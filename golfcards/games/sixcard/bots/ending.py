"""How the match may end if a bot goes out on the last hole."""

from collections.abc import Sequence
from random import Random

from golfcards.games.sixcard.bots.features import DOWN, RANKS, Odds, Ranks

SAMPLES = 200


def best_rival_totals(grids: Sequence[Ranks], totals: Sequence[int], odds: Odds) -> list[float]:
    """Samples of the lowest total among these players, once each has turned up and had a last draw."""
    rng = Random(0)  # The same samples before and after a take, so that it keeps to its plan.

    def finish(grid: Ranks) -> float:
        *hidden, drawn = rng.choices(range(RANKS), odds.chances, k=len(grid) + 1)
        grid = tuple(guess if card == DOWN else card for card, guess in zip(grid, hidden, strict=True))
        if odds.scoring.options.last_turn == "none":
            return odds.total(grid)
        return odds.total(grid) - max(0, *(odds.saving(grid, slot, drawn) for slot in range(len(grid))))

    return [
        min(total + finish(grid) for grid, total in zip(grids, totals, strict=True)) for _ in range(SAMPLES)
    ]
