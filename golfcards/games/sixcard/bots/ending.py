"""Estimates for the bots how many holes remain, and the chance of losing by going out on the last hole."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from golfcards.games.sixcard.bots.grids import DOWN, RANKS, Ranks, has_four
from golfcards.games.sixcard.bots.odds import Odds
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import FOUR_OF_A_KIND_PENALTY, out_penalty
from golfcards.games.sixcard.rules.view import View

SAMPLES = 200
USUAL_HOLE = 12  # about what a player adds in a hole


def later_holes(view: View) -> float:
    """How many holes are likely to follow this one. A target score may end the match before the last."""
    left, target = view.options.holes - 1 - view.hole, view.options.target
    if not target:
        return left
    return min(left, max((target - max(view.totals)) / USUAL_HOLE - 1 / 2, 0))


def four_bonus(grid: Ranks, options: Options) -> int:
    """The points that every other player must add if this grid holds four of a kind, or else 0.

    A bot values those points as if they came off its own score.
    """
    return FOUR_OF_A_KIND_PENALTY if options.four_of_a_kind and has_four(grid) else 0


def _share_of_a_loss(total: float, rival: float) -> float:
    if total == rival:
        return 0.5
    return 1.0 if total > rival else 0.0


class Ending:
    """Estimates a player's chance of losing the match by going out now, by simulating the opponents' scores.

    In each simulation the opponents turn up their cards and have a last draw, if the rules allow one. The
    grids and the totals are in playing order, starting with the player who may go out.
    """

    def __init__(self, grids: Sequence[Ranks], totals: Sequence[int], odds: Odds) -> None:
        self._odds, self._total = odds, totals[0]
        self._rng = Random(0)  # The same samples before and after a take, so that it keeps to its plan.
        starts = [total - four_bonus(grid, odds.options) for grid, total in zip(grids, totals, strict=True)]
        self._samples: list[tuple[int, int]] = []  # the others' lowest grid, and their lowest total
        for _ in range(SAMPLES):
            points = list(map(self._finish, grids[1:]))
            self._samples.append((min(points), min(map(sum, zip(starts[1:], points, strict=True)))))

    def _finish(self, grid: Ranks) -> int:
        """One sample of an opponent's final points, with random cards for those that are unseen."""
        odds = self._odds
        *hidden, drawn = self._rng.choices(range(RANKS), odds.chances, k=len(grid) + 1)
        grid = tuple(guess if card == DOWN else card for card, guess in zip(grid, hidden, strict=True))
        if odds.options.last_turn == "none":
            return round(odds.total(grid))
        return round(odds.total(grid) - max(0, *odds.savings_of(grid, drawn)))

    def chance_of_losing(self, grid: Ranks) -> float:
        """The chance of losing the match by going out with this grid, all face up. A tie counts half."""
        options, points = self._odds.options, round(self._odds.total(grid))
        total = self._total + points - four_bonus(grid, options)
        return fmean(
            _share_of_a_loss(total + out_penalty(points, lowest, options), rival)
            for lowest, rival in self._samples
        )
