"""Works out for the coach how many points a move gives away, compared with the best move.

Each move is valued by the best finish of the turn that can follow it, in points relative to the other
players.
"""

from dataclasses import replace
from functools import cached_property
from random import Random

from golfcards.core.coaching import Decision
from golfcards.core.errors import IllegalMove
from golfcards.core.hole import Move as AnyMove
from golfcards.core.messages import Fact, Wording
from golfcards.games.bouquet.bots import hard
from golfcards.games.bouquet.bots.effect import Effect
from golfcards.games.bouquet.bots.facts.hint import as_order
from golfcards.games.bouquet.bots.position import Position
from golfcards.games.bouquet.bots.scores import TOP_SCORE
from golfcards.games.bouquet.bots.search import Effort, Planner
from golfcards.games.bouquet.bots.weights import tuned_for
from golfcards.games.bouquet.coach.contrast import contrast
from golfcards.games.bouquet.coach.rest_of_turn import view_later_in_turn
from golfcards.games.bouquet.rules.moves import Drop, Move
from golfcards.games.bouquet.rules.view import View

_SOLO_STEPS = 1500  # for each of the two moves that are compared
# Level 8 fears a flower left to the others far more, which wins matches. At this weight one counts for about
# half of what it adds to one rival's score: what it adds to their mean.
_THREAT = 0.2
# The judge looks one turn ahead, so it charges for the same danger in turn after turn. This share of its
# charges shows in the scores.
_BORNE_OUT = 0.6
_EVERY_POINT_ALIKE = [score / TOP_SCORE for score in range(TOP_SCORE + 1)]


class GardenPrices:
    """Tells the coach how many points each legal move in one position loses, compared with the best move.

    The moves are valued by the search that the level 8 bot uses.
    """

    expected = 0.0

    def __init__(self, view: View) -> None:
        self._view = view
        self._worths: dict[AnyMove, float] = {}

    @cached_property
    def _planner(self) -> Planner:
        weights = tuned_for(self._view.options.lively)
        weights = replace(weights, threat=min(weights.threat, _THREAT))
        return Planner(self._view, weights, Effort(), _EVERY_POINT_ALIKE)

    def allows(self, move: AnyMove) -> bool:
        """Whether the move is legal, which is found by trying it.

        Looking in the view's list of moves would not do: a cut or join can be written in several ways, and
        the list has only one.
        """
        try:
            self._effect((move,))
        except IllegalMove:
            return False
        return True

    @cached_property
    def _hinted(self) -> Decision:
        return (hard(self._view, Random(0)),)

    def _is_hinted(self, decision: Decision) -> bool:
        made, hinted = (replace(self._effect(each).after, history=()) for each in (decision, self._hinted))
        return made == hinted

    def _effect(self, decision: Decision) -> Effect:
        assert isinstance(decision[0], Move)
        return Effect(self._view, decision[0])

    @cached_property
    def best(self) -> Decision:
        return (self._planner.choose(),)

    def _worth(self, decision: Decision) -> float:
        """What the position after a decision is worth, in points, with the rest of the turn played well."""
        view, move = self._view, decision[0]
        if move not in self._worths:
            after = Position.of(self._effect(decision).after)
            actions = view.actions if isinstance(move, Drop) else view.actions - 1
            placed = view.placed or after.hand.bit_count() < len(view.hand)
            position = Position(after.trees, after.hand, after.bouquet, after.lively, actions, placed)
            self._worths[move] = _BORNE_OUT * TOP_SCORE * self._planner.worth(position, _SOLO_STEPS)
        return self._worths[move]

    def loss(self, decision: Decision) -> float:
        """How many points this move gives away, compared with the best move.

        The move that a hint suggests always loses 0, because a hint plays to win the match, not for points.
        """
        gap = self._worth(self.best) - self._worth(decision)
        return 0.0 if gap <= 0 or self._is_hinted(decision) else gap

    def words(self, decision: Decision, with_plan: bool) -> Wording:
        return as_order(self._effect(decision).event)

    def plan(self, decision: Decision) -> tuple[AnyMove, ...]:
        later = view_later_in_turn(self._effect(decision))
        if later is None:
            return decision
        prices = GardenPrices(later)
        return decision + prices.plan(prices.best)

    def reason(self, worse: Decision, better: Decision) -> Fact:
        return contrast(self._effect(worse), self._effect(better))
