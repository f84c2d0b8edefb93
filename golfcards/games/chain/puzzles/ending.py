"""Searches the ending of a chain game against the worst order of the unseen cards. Only ranks count."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from golfcards.core.cards import KING
from golfcards.games.chain.rules import followers

DRAW = -1  # Any other move is the number of a place in the tableau.
FACE_DOWN = 0

Ranks = tuple[int, ...]


class State(NamedTuple):
    left: int  # a bit for each place that still holds a card
    ranks: Ranks  # by place
    waste: int
    unseen: Ranks  # sorted: the stock, and the face-down cards


def urge(move: int) -> float:
    """How much a move tempts a player who guesses: a draw far less than a card that fits."""
    return 0.2 if move == DRAW else 1.0


class Ending:
    """The searches of one tableau. `covers` has, for each place, a bit for each place that covers it."""

    def __init__(self, covers: Sequence[int], rules: str) -> None:
        self._covers = covers
        self._fits = [followers(rank, rules) for rank in range(KING + 1)]
        self.free = cache(self._free)
        self.is_sure, self.is_possible = cache(self._is_sure), cache(self._is_possible)
        self.worst_left, self.ease = cache(self._worst_left), cache(self._ease)

    def _free(self, left: int) -> list[int]:
        return [at for at, covers in enumerate(self._covers) if left >> at & 1 and not left & covers]

    def moves(self, state: State) -> list[int]:
        ranks, fits = state.ranks, self._fits[state.waste]
        plays = [at for at in self.free(state.left) if ranks[at] in fits]
        has_stock = len(state.unseen) > ranks.count(FACE_DOWN)
        return [*plays, DRAW] if has_stock and state.left else plays

    def outcomes(self, state: State, move: int) -> Iterator[State]:
        """The state after the move, for each way in which unseen cards may show."""
        left, ranks, _, unseen = state
        if move == DRAW:
            for rank in dict.fromkeys(unseen):
                yield State(left, ranks, rank, _without(unseen, [rank]))
            return
        left &= ~(1 << move)
        turning = [at for at in self.free(left) if ranks[at] == FACE_DOWN]
        if not turning:
            yield State(left, ranks, ranks[move], unseen)
            return
        for shown in dict.fromkeys(permutations(unseen, len(turning))):
            turned = dict(zip(turning, shown, strict=True))
            known = tuple(turned.get(at, rank) for at, rank in enumerate(ranks))
            yield State(left, known, ranks[move], _without(unseen, shown))

    def is_right(self, state: State, move: int) -> bool:
        """Whether the tableau can still be cleared after this move, whatever comes."""
        return all(map(self.is_sure, self.outcomes(state, move)))

    def _is_sure(self, state: State) -> bool:
        return not state.left or any(self.is_right(state, move) for move in self.moves(state))

    def _is_possible(self, state: State) -> bool:
        """Whether any play clears the tableau, with the luckiest cards."""
        following = (each for move in self.moves(state) for each in self.outcomes(state, move))
        return not state.left or any(map(self.is_possible, following))

    def worst_after(self, state: State, move: int) -> int:
        return max(map(self.worst_left, self.outcomes(state, move)))

    def _worst_left(self, state: State) -> int:
        """How many cards the best play leaves, with the unluckiest cards."""
        if self.is_sure(state):
            return 0
        return min(
            (self.worst_after(state, move) for move in self.moves(state)), default=state.left.bit_count()
        )

    def _ease(self, state: State) -> float:
        """The chance of a clear for a player who guesses at each move, with the most testing cards."""
        if not state.left or not self.is_sure(state):
            return float(not state.left)
        urges = {move: urge(move) for move in self.moves(state)}
        right = (move for move in urges if self.is_right(state, move))
        chances = (urges[move] * min(map(self.ease, self.outcomes(state, move))) for move in right)
        return sum(chances) / sum(urges.values())


def _without(ranks: Ranks, taken: Sequence[int]) -> Ranks:
    rest = list(ranks)
    for rank in taken:
        rest.remove(rank)
    return tuple(rest)
