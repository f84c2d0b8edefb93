"""Where the strokes of a hole went, and which losses could be seen coming."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from golfcards.core.cards import label
from golfcards.core.hole import Move
from golfcards.core.par import Loss, Review, Solution
from golfcards.games.chain import rules

# By how many expected strokes the fair bot must prefer its own move before a loss counts as a mistake.
CLEARLY = 0.25


@dataclass(frozen=True)
class Reviewer:
    solve: Callable[[Any], Solution]  # from a hole, with every card known
    best_move: Callable[[Any], rules.Move]  # from a view
    expected_scores: Callable[[Any], Mapping[rules.Move, float]]  # from a view, for each legal move
    hidden: str  # what the player could not see, such as "the stock"

    def review(self, start: rules.Hole, moves: Sequence[rules.Move]) -> Review:
        """Judges moves made from any position. One that the rules refuse raises their error."""
        hole, solution = start, self.solve(start)
        best, line, losses = [solution.par], solution.moves, []
        for index, move in enumerate(moves):
            before, hole = hole, hole.play(move)
            if line[:1] == (move,):
                best.append(best[-1])
                line = line[1:]
                continue
            solution = self.solve(hole)
            if solution.par > best[-1]:
                losses.append(self._judge(before, index, move, Solution(best[-1], line), solution.par))
            best.append(solution.par)
            line = solution.moves
        return Review(tuple(best), tuple(losses))

    def _judge(self, hole: rules.Hole, index: int, move: rules.Move, was: Solution, now: int) -> Loss:
        """The move has raised the best score within reach from `was` to `now`."""
        strokes, better = now - was.par, was.moves
        choice = self.best_move(hole.view())
        after = self.solve(hole.play(choice))
        if after.par >= now:
            reason = f"Bad luck: it took a look at {self.hidden} to see that {_doing(better[0])} was best."
            return Loss(index, strokes, better, False, reason)
        if after.par == was.par:  # Show the move that could have been found, since it is as good as any.
            better = (choice, *after.moves)
        expected = self.expected_scores(hole.view())
        if expected[move] - expected[choice] < CLEARLY:
            reason = f"A close call: {_doing(choice)} was better, but with {self.hidden} unseen only just."
            return Loss(index, strokes, better, False, reason)
        reason = f"Could be seen coming: {_doing(choice)} was better, even with {self.hidden} unseen."
        return Loss(index, strokes, better, True, reason)


def _doing(move: Move) -> str:
    return f"playing {label(move.card)}" if isinstance(move, rules.Play) else "drawing"
