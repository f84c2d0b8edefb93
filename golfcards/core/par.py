"""The types of a game that has a par: the solver's result, and the names for a good round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from golfcards.core.hole import Move
from golfcards.core.messages import Words


class Solution(NamedTuple):
    """The best score that a position allows, and moves that reach it."""

    par: int
    moves: tuple[Move, ...]  # to the end of the hole


class Ratings(NamedTuple):
    """How a game gives a good round of the standard length a word of praise."""

    holes: int
    legend: Words
    word_for: Callable[[Sequence[int]], Words | None]  # from the holes' scores: "Strong round"

    def within_reach(self, pars: Sequence[int]) -> bool:
        """Whether perfect play could still earn praise, if these holes make par and the rest are cleared."""
        return self.word_for([*pars, *[0] * (self.holes - len(pars))]) is not None
