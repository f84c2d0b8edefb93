"""What a game with a par answers: a best line, and where a played line fell short of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from golfcards.core.hole import Move


@dataclass(frozen=True)
class Solution:
    par: int
    moves: tuple[Move, ...]  # to the end of the hole


@dataclass(frozen=True)
class Loss:
    index: int  # of the move
    strokes: int
    better: tuple[Move, ...]  # a best line from the position before the move
    foreseeable: bool  # the hard bot, blind to the hidden cards, clearly prefers a move that loses less
    reason: str


@dataclass(frozen=True)
class Review:
    best: tuple[int, ...]  # the best score still reachable after 0, 1, 2… moves
    losses: tuple[Loss, ...]


@dataclass(frozen=True)
class Ratings:
    """Words for a good round of the standard length."""

    holes: int
    legend: str
    word_for: Callable[[Sequence[int]], str | None]  # from the score of each hole

    def within_reach(self, pars: Sequence[int]) -> bool:
        """Whether perfect play could earn a word, with these pars and the other holes cleared."""
        return self.word_for([*pars, *[0] * (self.holes - len(pars))]) is not None
