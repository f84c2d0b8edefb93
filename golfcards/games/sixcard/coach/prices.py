"""Prices a decision by how far above the other players it is expected to finish the hole."""

from functools import cached_property
from random import Random

from golfcards.core.cards import label, rank
from golfcards.core.coaching import Decision
from golfcards.core.hole import Move
from golfcards.games.sixcard.bots.grids import DOWN, TURNING, Ranks, replaced
from golfcards.games.sixcard.bots.planner import Planner, hard, slot_for_discard
from golfcards.games.sixcard.bots.reasons import places
from golfcards.games.sixcard.coach.contrast import contrast
from golfcards.games.sixcard.rules.moves import Discard, Draw, Flip, Knock, Open, Swap, Take
from golfcards.games.sixcard.rules.view import View


class _HolePlanner(Planner):
    """Plays for this hole's strokes alone, whatever the state of the match."""

    def with_the_match(self, margin: float, error: float) -> float:
        return margin

    @property
    def decides_the_match(self) -> bool:
        return False


class GridPrices:
    expected = 0.0

    def __init__(self, view: View) -> None:
        self._view = view

    @cached_property
    def _costs(self) -> dict[Decision, float]:
        view = self._view
        if view.phase == "opening":  # Every card is unknown, and the judge knows only later turns.
            return {(move,): 0.0 for move in view.moves()}
        planner = _HolePlanner(view)
        if view.held:
            return self._holding(planner, rank(view.held), view.may_discard)
        assert view.discard
        top = rank(view.discard)
        if view.phase == "flip":
            return {(move,): cost for cost, move in planner.flips(top)}
        costs: dict[Decision, float] = {(Draw(),): planner.drawing()}
        if Take() in view.moves():
            costs |= {
                (Take(), *rest): cost for rest, cost in self._holding(planner, top, view.may_pass).items()
            }
        if Knock() in view.moves():
            costs[Knock(),] = planner.knocking(top)
        return costs

    def _holding(self, planner: Planner, card: int, may_discard: bool) -> dict[Decision, float]:
        own: Ranks = planner.own
        costs: dict[Decision, float] = {
            (Swap(slot),): planner.cost(replaced(own, slot, card), old) for slot, old in enumerate(own)
        }
        if may_discard:
            owed = self._view.options.after_discard == "flip"
            turned = [replaced(own, slot, TURNING) for slot, old in enumerate(own) if owed and old == DOWN]
            costs[Discard(),] = min(planner.cost(grid, card) for grid in turned or [own])
        return costs

    def _whole(self, decision: Decision) -> Decision:
        """Half a decision is priced by its best ending."""
        endings = (each for each in self._costs if each[: len(decision)] == decision)
        return min(endings, key=self._costs.__getitem__)

    @cached_property
    def best(self) -> Decision:
        """The hint's, so that the coach never blames a move that gives up strokes to win the match."""
        move = hard(self._view, Random(0))
        return (move, Swap(slot_for_discard(self._view))) if move == Take() else (move,)

    def allows(self, move: Move) -> bool:
        return move in self._view.moves()

    def loss(self, decision: Decision) -> float:
        return max(self._costs[self._whole(decision)] - self._costs[self.best], 0.0)

    def words(self, decision: Decision, with_plan: bool) -> str:
        view, place = self._view, places(self._view.options.shape)
        card = label(view.held or view.discard or "")
        match self._whole(decision):
            case [Take(), Swap(slot)]:
                return f"take the {card} and put it {place[slot]}"
            case [Take(), _]:
                return "pass"
            case [Swap(slot)]:
                return f"put the {card} {place[slot]}"
            case [Discard()]:
                return f"discard the {card}"
            case [Flip(slot)]:
                return f"turn up the card {place[slot]}"
            case [Open(column)]:
                return f"turn up column {column + 1}"
            case [Knock()]:
                return "knock"
        return "draw"

    def reason(self, worse: Decision, better: Decision) -> str:
        return contrast(self._view, self._whole(worse), self._whole(better))
