"""What a game with a par answers: a best line, and words for a good round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from golfcards.core.hole import Move


class Solution(NamedTuple):
    par: int
    moves: tuple[Move, ...]  # to the end of the hole


class Ratings(NamedTuple):
    """Words for a good round of the standard length."""

    holes: int
    legend: str
    word_for: Callable[[Sequence[int]], str | None]  # from the score of each hole

    def within_reach(self, pars: Sequence[int]) -> bool:
        """Whether perfect play could earn a word, with these pars and the other holes cleared."""
        return self.word_for([*pars, *[0] * (self.holes - len(pars))]) is not None
