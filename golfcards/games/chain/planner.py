"""The search by which the strongest bot of a chain game chooses a move, and the coach values one.

A *pause* is a position in which an unseen card is about to show, or the hole is over. Until the next pause
the player decides everything, so choosing a chain means choosing a pause. A *look* is a search ahead. A look
of depth 1 averages, over every rank that may show at a pause, the best pause that the player could reach
next. A look of depth 2 does the same again from those pauses. At depth 0 a trained network guesses.

Deep looks are slow, so the planner drops candidates as it goes. Of 30 pauses, the 8 with the best guess may
get a look of depth 1, the 3 that are still close a look of depth 2, and so on, until one move leads to all
that are left. An *ending*, in which few cards are unseen, needs no guess: it is searched exactly.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property
from math import inf
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from golfcards.core.cards import Card
from golfcards.games.chain.rules import Move

Pause = TypeVar("Pause", bound=tuple[Any, ...])


class Cut(NamedTuple):
    """A limit on which candidate positions the planner goes on searching.

    It keeps the best `most` of them, and of those only the ones within `behind` of the best score.
    """

    most: int
    behind: float


class Effort(NamedTuple):
    """The limits on how widely and how deeply a planner searches when it chooses one move."""

    cuts: tuple[Cut, ...]  # which pauses get a look of depth 1, 2…
    endgame: int  # With this few cards unseen, each look after the first goes to the end of the hole.
    steps: int  # After this many positions it drops the look that it is on.
    exact_unseen: int = -1  # With this few cards unseen, it tries an exact search first,
    exact_steps: int = 0  # and gives that up after this many positions.


class Plan(NamedTuple):
    """The best way to follow up a move: the score to expect, and the cards to play until a new one shows."""

    score: float
    cards: frozenset[Card]


class OutOfSteps(Exception):
    """Stops a search that has reached its limit on work."""


class Planner(ABC, Generic[Pause]):
    """Searches ahead to choose or to rate the moves in one position of a chain game.

    The search goes from pause to pause: a pause is a position in which an unseen card is about to show, or
    the hole is over. Each game's subclass says what its pauses are, and what follows them.
    """

    inner_cut: ClassVar[Cut]  # which pauses get the rest of a look that is under way
    # Which ways to follow up one move get a look of depth 1, 2 and 3, when the move is valued for the coach.
    follow_ups: ClassVar[tuple[Cut, ...]] = Cut(4, 0.8), Cut(2, 0.3), Cut(2, 0.1)
    # A look that reaches the end of the hole within this depth tries every pause, which costs less than
    # asking the network which to drop.
    exhaustive_depth: ClassVar[float] = inf

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._known: dict[tuple[Pause, float], float] = {}
        self._steps = inf

    @abstractmethod
    def pauses_by_move(self) -> Mapping[Move, Collection[Pause]]:
        """For each legal move, the positions where play could then stop, just before an unseen card shows."""

    @abstractmethod
    def final_score(self, pause: Pause) -> int | None:
        """The hole's score if the hole is over in the position `pause`, or else None."""

    @abstractmethod
    def guess(self, pause: Pause) -> float:
        """The neural network's estimate of the final score from the position `pause`, with no search."""

    @abstractmethod
    def look(self, pause: Pause, depth: float) -> float:
        """The score to expect from the position `pause`, averaged over the cards that may show next.

        For each such card, `best_value` rates the player's choices by searching `depth` cards further.
        """

    @abstractmethod
    def unseen(self, pause: Pause) -> int:
        """How many cards the player has still not seen in the position `pause`."""

    @abstractmethod
    def cards_played(self, pause: Pause) -> frozenset[Card]:
        """The cards played from the tableau to get from the present position to the position `pause`."""

    def tie_break(self, pause: Pause) -> int:
        """A number for choosing between positions with the same expected score: the lowest wins."""
        return 0

    def exact_values(self, pauses: Collection[Pause], steps: int) -> Mapping[Pause, float]:
        """The exact score to expect from each of these pauses. Raises OutOfSteps if that takes too long."""
        self._start_search(steps)
        return {each: self._value(each, inf) for each in pauses}

    def _start_search(self, steps: float) -> None:
        # Steps are counted in known values, and an answer must not depend on what was asked before.
        self._known.clear()
        self._steps = steps

    @cached_property
    def _by_move(self) -> dict[Move, set[Pause]]:
        return {move: set(pauses) for move, pauses in self.pauses_by_move().items()}

    @cached_property
    def _exact(self) -> Mapping[Pause, float]:
        """The exact score to expect from each pause within reach. Empty if they can't all be worked out."""
        pauses = set.union(*self._by_move.values())
        if min(map(self.unseen, pauses)) > self._effort.exact_unseen:
            return {}
        try:
            return self.exact_values(pauses, self._effort.exact_steps)
        except OutOfSteps:
            return {}

    @property
    def is_exact(self) -> bool:
        """Whether this is an ending in which plan() gives true values, at any depth."""
        return bool(self._exact)

    def plan(self, move: Move, depth: int, steps: float) -> Plan:
        """The best way to follow up a legal move, by a look of this depth.

        Raises OutOfSteps if that takes more than `steps` positions.
        """
        if self.is_exact:
            pause = self._exactly_best(self._by_move[move])
            return Plan(self._exact[pause], self.cards_played(pause))
        self._start_search(steps)
        field = list(self._by_move[move])
        for depth_done, cut in enumerate(self.follow_ups[:depth]):
            field = self._leaders(field, depth_done, cut)
        (pause,) = self._leaders(field, depth, Cut(1, 0))
        return Plan(self._value(pause, depth), self.cards_played(pause))

    def best_move(self) -> Move:
        """The move that the planner holds best."""
        if len(self._by_move) == 1:
            return next(iter(self._by_move))
        best = self._exactly_best(self._exact) if self.is_exact else self._narrow_down()
        return next(move for move, pauses in self._by_move.items() if best in pauses)

    def _exactly_best(self, pauses: Collection[Pause]) -> Pause:
        # Of equals it takes the one that plays most cards: to draw instead would look like an oversight.
        return min(pauses, key=lambda each: (self._exact[each], -len(self.cards_played(each)), each))

    def _narrow_down(self) -> Pause:
        """Picks a pause by ever deeper looks at ever fewer."""
        effort, by_move = self._effort, self._by_move
        self._start_search(effort.steps)
        field, depth_done = list(set.union(*by_move.values())), 0
        unseen = self.unseen(field[0])
        for depth, cut in enumerate(effort.cuts, 1):
            field = self._leaders(field, depth_done, cut)
            if any(pauses.issuperset(field) for pauses in by_move.values()):
                break  # One move keeps them all open.
            if depth > 1 and unseen <= effort.endgame:
                depth = unseen
            looked_at = self._look_while_steps_last(field, depth)
            if len(looked_at) < 2:
                break
            field, depth_done = looked_at, depth
        (best,) = self._leaders(field, depth_done, Cut(1, 0))
        return best

    def best_value(self, pauses: list[Pause], depth: float) -> float:
        """The lowest expected score among the positions `pauses`, searching `depth` unseen cards ahead."""
        if len(self._known) + len(pauses) > self._steps:
            raise OutOfSteps
        if 0 < depth < inf and (depth < self.unseen(pauses[0]) or depth > self.exhaustive_depth):
            pauses = self._leaders(pauses, 0, self.inner_cut)
        return min([self._value(each, depth) for each in pauses])

    def _value(self, pause: Pause, depth: float) -> float:
        """The score to expect from the position `pause`, searching `depth` unseen cards ahead. Cached."""
        value = self._known.get((pause, depth))
        if value is None:
            value = self.final_score(pause)
            if value is None:
                value = self.look(pause, depth - 1) if depth else self.guess(pause)
            self._known[pause, depth] = value
        return value

    def _leaders(self, pauses: Collection[Pause], depth: int, cut: Cut) -> list[Pause]:
        """The best of the positions `pauses`, best first, as many as `cut` allows.

        They are ranked by a search that goes `depth` unseen cards ahead.
        """
        if len(pauses) == 1:
            return list(pauses)
        ranked = sorted((self._value(each, depth), self.tie_break(each), each) for each in pauses)
        return [each for value, _, each in ranked[: cut.most] if value <= ranked[0][0] + cut.behind]

    def _look_while_steps_last(self, pauses: list[Pause], depth: int) -> list[Pause]:
        """Searches ahead from each position in turn, until the limit on work for this move is reached.

        Returns the positions whose search was finished.
        """
        finished = []
        with suppress(OutOfSteps):
            for each in pauses:
                self._value(each, depth)
                finished.append(each)
        return finished
