"""Finds the solitaires' puzzles: endings that can be cleared whatever comes, but not by the obvious play."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import log2
from random import Random
from typing import NamedTuple

from golfcards.core.options import Value
from golfcards.core.puzzles import BookPuzzle
from golfcards.core.spec import GameSpec
from golfcards.games.chain.puzzles.ending import DRAW, FACE_DOWN, Ending, State
from golfcards.games.chain.puzzles.task import ClearTask
from golfcards.games.chain.rules import Hole, Move
from golfcards.session.puzzle_book import set_up
from tools.puzzles.chain_endings import deal_for, first_draft, sharpened
from tools.puzzles.finds import Find, shuffled_game

_GOAL = "clear"
_CHANGES = 25, 50, 90  # How long an ending is sharpened varies, so that some stay easy.
_FORMS_TRIED = 3


class Sizes(NamedTuple):
    """One kind of ending: its options, and the counts of cards that it may have."""

    options: Mapping[str, Value]
    cards: Sequence[int]
    unseen: Sequence[int]  # The coach must be exact with so many, and a person able to count.


class Step(NamedTuple):
    """One move of an answer, with the moves that were legal and those that were right."""

    hole: Hole
    state: State
    legal: list[int]
    right: list[int]
    move: Move


def _longest(ending: Ending, state: State, move: int) -> int:
    """The length of the longest chain that starts with this move, among the cards in sight."""
    if move == DRAW:
        return 0
    after = state._replace(left=state.left & ~(1 << move), waste=state.ranks[move])
    return 1 + max((_longest(ending, after, each) for each in ending.moves(after)), default=0)


def _obvious(ending: Ending, state: State) -> int:
    """The move that catches the eye: the start of the longest chain, or with no stock the leftmost card."""
    moves = ending.moves(state)
    return max(moves, key=partial(_longest, ending, state)) if DRAW in moves else moves[0]


def _answer(task: ClearTask, hole: Hole) -> list[Step]:
    ending, steps = task.ending, []
    while hole.tableau:
        state = task.state(hole)
        legal = ending.moves(state)
        right = [move for move in legal if ending.is_right(state, move)]
        steps.append(Step(hole, state, legal, right, task.move_at(hole, right[0])))
        after = task.reply(hole, (steps[-1].move,)).holes[0]
        assert isinstance(after, Hole)
        hole = after
    return steps


def _theme(steps: list[Step]) -> str | None:
    _, state, legal, right, _ = steps[0]
    good, bad = (
        {state.ranks[move] for move in legal if move != DRAW and (move in right) == wanted}
        for wanted in (True, False)
    )
    if FACE_DOWN in state.ranks:
        return "face down"
    if not state.unseen:
        return "last chain"
    if right == [DRAW]:
        return "draw first"
    if good & bad:
        return "same-rank"
    if any(step.right == [DRAW] != step.legal and step.hole.view().chain for step in steps[1:]):
        return "stop short"
    return "direction" if bad and DRAW not in right else None


def _agrees_with_coach(spec: GameSpec, start: Hole) -> bool:
    """Whether the hint is right all along the answer, no right move is charged, and a wrong one is."""
    assert spec.scale
    task, worst = _clearing(spec, start), 0.0
    steps = _answer(task, start)
    for hole, _, legal, right, _ in (step for step in steps if len(step.legal) > 1):
        prices = spec.coach.prices(hole.view())
        losses = {move: prices.loss((task.move_at(hole, move),)) for move in legal}
        if prices.best[0] not in [task.move_at(hole, move) for move in right]:
            return False
        if not all(spec.scale.is_as_good(losses[move]) for move in right):
            return False
        if hole is steps[0].hole:
            worst = max(losses.values())
            if any(spec.scale.is_as_good(losses[move]) for move in legal if move not in right):
                return False
    return worst >= spec.scale.thresholds[0]


def _clearing(spec: GameSpec, hole: Hole) -> ClearTask:
    task = spec.puzzles.task(hole, _GOAL)
    assert isinstance(task, ClearTask)
    return task


def _find(spec: GameSpec, task: ClearTask, hole: Hole, puzzle: BookPuzzle) -> Find | None:
    ending, steps = task.ending, _answer(task, hole)
    forks = [step for step in steps if step.right != step.legal]
    traps = sum(_obvious(ending, step.state) not in step.right for step in forks)
    wrong_turns = sum(len(step.legal) - len(step.right) for step in forks)
    if not traps or wrong_turns < 2 or not (theme := _theme(steps)):
        return None
    state, answer = steps[0].state, tuple((str(step.move),) for step in steps)
    difficulty = traps + len(hole.tableau) / 4 + len(state.unseen) * 0.7 - log2(ending.ease(state))
    return Find(
        puzzle._replace(theme=theme, answer=answer), difficulty, partial(_agrees_with_coach, spec, hole)
    )


def finds(spec: GameSpec, rng: Random, kinds: Sequence[Sizes]) -> Iterator[Find]:
    """A few forms of one composed ending, of one of these kinds."""
    options, cards, unseen = rng.choice(kinds)
    game = shuffled_game(spec, options, rng)
    fresh = game.position.hole
    assert isinstance(fresh, Hole)
    task = _clearing(spec, fresh)
    ending, hides = task.ending, FACE_DOWN in task.state(fresh).ranks
    draft = first_draft(ending, fresh, rng.choice(cards), rng.choice(unseen), hides, rng)
    forms = sharpened(ending, draft, rng.choice(_CHANGES), rng) if draft else []
    forks = [each for each in forms if not all(ending.is_right(each, move) for move in ending.moves(each))]
    for state in list(dict.fromkeys(forks))[-_FORMS_TRIED:]:
        if dealt := deal_for(task, fresh, game.decks[0], state, rng):
            puzzle = BookPuzzle("", 0, "", _GOAL, options, *dealt, ())
            hole = set_up(spec, puzzle)[0].position.hole
            assert isinstance(hole, Hole) and task.state(hole) == state
            if find := _find(spec, task, hole, puzzle):
                yield find
