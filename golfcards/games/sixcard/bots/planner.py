"""The hard level: judges the table after each move that it could make, for each card that it could draw."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter
from random import Random
from statistics import NormalDist, fmean

from golfcards.core.cards import rank
from golfcards.games.sixcard.bots.ending import best_rival_totals
from golfcards.games.sixcard.bots.features import DOWN, TURNING, USUAL_SAVING, Ranks
from golfcards.games.sixcard.bots.judge import Judge
from golfcards.games.sixcard.bots.reading import grids_of, has_four, odds_of, replaced
from golfcards.games.sixcard.rules.moves import PARTNER, SLOTS, Discard, Draw, Flip, Move, Swap, Take
from golfcards.games.sixcard.rules.scoring import FOUR_OF_A_KIND_PENALTY
from golfcards.games.sixcard.rules.view import View

HOLE_SPREAD = 10.0  # the standard deviation of one hole's margin between two players
MATCH_WEIGHT = 200.0  # the strokes that winning the match is worth, on top of the strokes themselves
PATIENCE = 12  # After this many turns of its own, each face-down card costs it more with every turn.
HASTE = 0.25  # the strokes that each such turn adds to that cost
DEVIATION_PER_ERROR = 1.25  # a normal distribution's standard deviation, over its mean error

Choice = tuple[float, Move]  # a cost, and the move that has it
_COST = itemgetter(0)


def _share_of_a_loss(total: float, rival: float) -> float:
    if total == rival:
        return 0.5
    return 1.0 if total > rival else 0.0


class _Planner:
    """One decision. A cost is in strokes, and lower is better."""

    def __init__(self, view: View) -> None:
        self.view, self.grids, self.odds = view, grids_of(view), odds_of(view)
        self.own = self.grids[0]
        self.judge = Judge(self.grids, self.odds, view.turns) if view.out is None else None
        self.haste = HASTE * max(view.turns // view.options.players - PATIENCE, 0)
        # The network measures against the others' mean, but the match is against the best of them.
        self.totals = totals = view.totals[view.seat :] + view.totals[: view.seat]
        others = list(map(self.odds.total, self.grids[1:]))
        rival = min(total + (now - fmean(others)) / 2 for total, now in zip(totals[1:], others, strict=True))
        self.lead = rival - totals[0]
        self.later_variance = (view.options.holes - 1 - view.hole) * HOLE_SPREAD**2

    def cost(self, grid: Ranks, discard: int) -> float:
        if self.judge is None:
            return self._last_cost(grid, discard)
        margin, error = self.judge.outlook(grid, discard)
        if not self.later_variance and DOWN not in grid and TURNING not in grid:
            return margin + MATCH_WEIGHT * self._chance_of_losing(grid)
        margin += self.haste * grid.count(DOWN)
        # A bot that is behind likes a wide spread, and one that is ahead a narrow one.
        behind = (margin - self.lead) / (
            self.later_variance + (DEVIATION_PER_ERROR * max(error, 1)) ** 2
        ) ** 0.5
        return margin + MATCH_WEIGHT * NormalDist().cdf(behind)

    def _penalty(self, grid: Ranks) -> int:
        """What this grid makes the others add, which is as good as taking it off its own score."""
        return FOUR_OF_A_KIND_PENALTY if self.view.options.four_of_a_kind and has_four(grid) else 0

    @cached_property
    def _rival_totals(self) -> list[float]:
        grids, totals = self.grids[1:], self.totals[1:]
        totals = tuple(total - self._penalty(grid) for grid, total in zip(grids, totals, strict=True))
        return best_rival_totals(grids, totals, self.odds)

    def _chance_of_losing(self, grid: Ranks) -> float:
        """If this grid goes out and so ends the match."""
        total = self.totals[0] + self.odds.total(grid) - self._penalty(grid)
        return fmean(_share_of_a_loss(total, rival) for rival in self._rival_totals)

    def _last_cost(self, grid: Ranks, discard: int) -> float:
        """On the last turn every card is face up, so it can count."""
        view, odds, options = self.view, self.odds, self.view.options
        cost = odds.total(grid) - self._penalty(grid)
        if options.last_turn == "either" and (view.seat + 1) % options.players != view.out:
            gift = max(odds.saving(self.grids[1], slot, discard) for slot in range(SLOTS))
            cost += max(gift - USUAL_SAVING, 0) / (options.players - 1)
        return cost

    def flips(self, discard: int) -> Iterator[Choice]:
        for slot, card in enumerate(self.own):
            if card == DOWN:
                yield self.cost(replaced(self.own, slot, TURNING), discard), Flip(slot)

    def best(self, card: int, may_discard: bool) -> Choice:
        """What to do with this card in hand."""
        choices: list[Choice] = []
        tried = set()
        if may_discard and self.view.options.after_discard == "flip" and DOWN in self.own:
            choices.append((min(self.flips(card), key=_COST)[0], Discard()))
        elif may_discard:
            choices.append((self.cost(self.own, card), Discard()))
        for slot, old in enumerate(self.own):
            # A swap for the same rank changes nothing, and slots in equal columns cost the same.
            if old != card and (old, self.own[PARTNER[slot]]) not in tried:
                tried.add((old, self.own[PARTNER[slot]]))
                choices.append((self.cost(replaced(self.own, slot, card), old), Swap(slot)))
        return min(choices, key=_COST, default=(float("inf"), Swap(0)))

    def best_swap(self, card: int) -> tuple[float, int]:
        """The cost and the slot."""
        cost, move = self.best(card, may_discard=False)
        assert isinstance(move, Swap)
        return cost, move.slot

    def worth_taking(self, top: int) -> bool:
        # It takes a card only to improve its grid or to turn one up, never to mark time.
        taking, slot = self.best_swap(top)
        makes_four = self._penalty(replaced(self.own, slot, top)) > self._penalty(self.own)
        if self.own[slot] != DOWN and self.odds.saving(self.own, slot, top) <= 0 and not makes_four:
            return False
        chances = enumerate(self.odds.chances)
        return taking < sum(chance * self.best(card, True)[0] for card, chance in chances if chance)


def hard(view: View, rng: Random) -> Move:
    moves = view.moves()
    if len(moves) == 1:
        return moves[0]
    if view.phase == "opening":
        return moves[0]  # With a free choice that is two columns, which leaves two cards to pair.
    planner = _Planner(view)
    if view.held is not None:
        return planner.best(rank(view.held), may_discard=view.phase == "drawn")[1]
    assert view.discard is not None
    if view.phase == "flip":
        return min(planner.flips(rank(view.discard)), key=_COST)[1]
    return Take() if planner.worth_taking(rank(view.discard)) else Draw()


def slot_for_discard(view: View) -> int:
    """Where it would put the top of the discard pile, from 0."""
    assert view.discard is not None
    return _Planner(view).best_swap(rank(view.discard))[1]
