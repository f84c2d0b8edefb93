"""Where the strokes of a Solitaire hole went, and which losses could be seen coming."""

from collections.abc import Sequence
from dataclasses import dataclass

from golfcards.core.cards import label
from golfcards.games.solitaire.bots.planner import best_move, expected_scores
from golfcards.games.solitaire.rules import Hole
from golfcards.games.solitaire.solver import solve

# By how many expected strokes the fair bot must prefer its own move before a loss counts as a mistake.
CLEARLY = 0.25


@dataclass(frozen=True)
class Loss:
    index: int  # of the move
    strokes: int
    better: tuple[str, ...]  # a best line from the position before the move
    foreseeable: bool  # the hard bot, blind to the stock, clearly prefers a move that loses less
    reason: str


@dataclass(frozen=True)
class Review:
    best: tuple[int, ...]  # the best score still reachable after 0, 1, 2… moves
    losses: tuple[Loss, ...]


def review(start: Hole, moves: Sequence[str]) -> Review:
    """Judges moves made from any position. One that the rules refuse raises their error."""
    hole, solution = start, solve(start)
    best, line, losses = [solution.par], solution.moves, []
    for index, move in enumerate(moves):
        before, hole = hole, hole.play(move)
        if line[:1] == (move,):
            best.append(best[-1])
            line = line[1:]
            continue
        solution = solve(hole)
        if solution.par > best[-1]:
            losses.append(_judge(before, index, move, best[-1], solution.par, line))
        best.append(solution.par)
        line = solution.moves
    return Review(tuple(best), tuple(losses))


def _judge(hole: Hole, index: int, move: str, was: int, now: int, better: tuple[str, ...]) -> Loss:
    choice = best_move(hole.view())
    after = solve(hole.play(choice))
    if after.par >= now:
        reason = f"Bad luck: it took the order of the stock to see that {_doing(better[0])} was best."
        return Loss(index, now - was, better, False, reason)
    if after.par == was:  # Show the move that could have been found, since it is as good as any.
        better = (choice, *after.moves)
    expected = expected_scores(hole.view())
    if expected[move] - expected[choice] < CLEARLY:
        reason = f"A close call: {_doing(choice)} was better, but with the stock unseen only just."
        return Loss(index, now - was, better, False, reason)
    reason = f"Could be seen coming: {_doing(choice)} was better, even with the stock unseen."
    return Loss(index, now - was, better, True, reason)


def _doing(move: str) -> str:
    return "drawing" if move == "draw" else f"playing {label(move.removeprefix('play '))}"
