"""Has the coach assess each decision that people made in a match, a few at a time."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from golfcards.core.coaching import Assessment, Decision, Grade, Lapse
from golfcards.core.details import people_at
from golfcards.core.game import Game, Position
from golfcards.core.hole import View
from golfcards.games.coach import assess
from golfcards.session.thinker import Thinker

_BATCH = 8  # decisions that are sent to the worker at once
SLICE = 0.1  # seconds, after which a chore begins nothing new. A bot or a hint may be waiting behind it.


class Moment(NamedTuple):
    """One decision that a person made, with the hole, the seat and the move number at which they made it."""

    cursor: int  # before it
    hole: int
    seat: int
    decision: Decision
    is_first: bool  # of the hole


Question = tuple[View, Decision, bool]


def is_coached(game: Game) -> bool:
    """Whether the coach can analyse this match: its game has a coach, and a person plays in it."""
    return game.spec.scale is not None and any(seat.is_person for seat in game.details.seats)


def view_at(game: Game, cursor: int) -> View:
    """What the player whose turn it is can see, once `cursor` moves of the match have been made."""
    position = game.positions[cursor]
    seat = position.hole.seat_to_move
    assert seat is not None
    return position.hole.view(seat, position.index, position.totals[position.index])


def was_advised(game: Game, cursor: int) -> bool:
    """Whether a hint or the tutor may have given the player the decision that they made at this cursor.

    Advice tells of what follows its move, so it counts for the rest of its chain or turn.
    """
    advised = game.details.advised
    if advised is None:
        return True
    while advised and cursor and cursor not in advised and view_at(game, cursor).is_mid_sequence:
        cursor -= 1
    return cursor in advised


def moments(game: Game) -> list[Moment]:
    """Every decision that people have made in the match so far, in order."""
    found: list[Moment] = []
    moves, cursor = game.parsed_moves(0, game.cursor), 0
    while cursor < len(moves):
        position, length = game.positions[cursor], 2 if moves[cursor].is_half_a_decision else 1
        seat, decision = position.hole.seat_to_move, tuple(moves[cursor : cursor + length])
        if seat is not None and game.details.seats[seat].is_person and len(decision) == length:
            is_first = not found or found[-1].hole != position.index
            found.append(Moment(cursor, position.index, seat, decision, is_first))
        cursor += length
    return found


def assess_some(questions: Sequence[Question]) -> list[Assessment]:
    """Has the coach assess these decisions in order, until SLICE seconds are up. The first is always done.

    The time limit affects only how many decisions are assessed, never the assessments themselves.
    """
    end, answers = time.monotonic() + SLICE, []
    for question in questions:
        answers.append(assess(*question))
        if time.monotonic() > end:
            break
    return answers


class Analysis:
    """Collects the coach's assessments of the decisions in one match, as moves are made and undone."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.revision = 0  # counts the answers, so that a screen knows when to show more
        self.first_hole: int | None = None  # the one that somebody is looking at
        self._listed_for: Position | None = None
        self._moments: list[Moment] = []
        self._waiting: list[Moment] = []
        # By cursor. The position after the decision tells whether it is still part of the match.
        self._answers: dict[int, tuple[Position, Assessment]] = {}

    def _after(self, moment: Moment) -> Position:
        return self.game.positions[moment.cursor + len(moment.decision)]

    def _catch_up(self) -> None:
        """Rebuilds the list of decisions to assess, if a move has been made or undone since it was built."""
        if self._listed_for is not self.game.position:
            self._listed_for, self._moments = self.game.position, moments(self.game)
            self._waiting = [each for each in self._moments if not self._answer(each)]

    def _answer(self, moment: Moment) -> Assessment | None:
        after, assessment = self._answers.get(moment.cursor, (None, None))
        if not assessment or after is not self._after(moment):
            return None
        # Advice may come after the answer, between an undo and a redo.
        if assessment.grade == Grade.FIND and was_advised(self.game, moment.cursor):
            return Assessment(assessment.loss, Grade.SOUND, assessment.expected)
        return assessment

    def is_complete(self, hole: int | None = None) -> bool:
        """Whether the coach has assessed every decision in this hole, or in the match if `hole` is None."""
        self._catch_up()
        return not any(hole in (None, each.hole) for each in self._waiting)

    def assessed(self, hole: int | None = None) -> list[tuple[Moment, Assessment]]:
        """The decisions assessed so far, each with its assessment, in the order of play.

        If `hole` is given, only that hole's decisions are listed.
        """
        self._catch_up()
        answers = ((each, self._answer(each)) for each in self._moments if hole in (None, each.hole))
        return [(moment, answer) for moment, answer in answers if answer]

    def remarks_and_unknowns(self) -> list[tuple[Moment, Assessment | None]]:
        """The decisions that have a remark, and those that are not yet assessed, in the order of play."""
        self._catch_up()
        answers = ((each, self._answer(each)) for each in self._moments)
        return [(moment, answer) for moment, answer in answers if not answer or answer.grade != Grade.SOUND]

    def lapses(self) -> dict[int, list[Lapse]]:
        """For each person's seat, the decisions assessed so far that show one of the game's habits."""
        found: dict[int, list[Lapse]] = {seat: [] for seat in people_at(self.game.details.seats)}
        habits, scale = self.game.spec.habits, self.game.spec.scale
        assert scale
        for moment, assessment in self.assessed():
            if habit := next(
                (each for each in habits if each.is_shown_by(moment.decision, assessment)), None
            ):
                cost = scale.rounded(assessment.loss)
                found[moment.seat].append(Lapse(habit.key, moment.hole, moment.cursor, cost))
        return found

    def _next_batch(self) -> tuple[list[Question], list[tuple[Moment, Position]]]:
        self._catch_up()
        batch = sorted(self._waiting, key=lambda each: each.hole != self.first_hole)[:_BATCH]
        questions = [(view_at(self.game, each.cursor), each.decision, each.is_first) for each in batch]
        return questions, [(each, self._after(each)) for each in batch]

    def advance(self, thinker: Thinker) -> None:
        """Sends the next few decisions to the background process to be assessed, if that process is idle."""
        if thinker.idle and not self.is_complete():
            questions, asked = self._next_batch()
            thinker.chore(partial(assess_some, questions), partial(self._take, asked))

    def advance_here(self) -> None:
        """Assesses the next few decisions at once, in the calling process rather than in the background."""
        questions, asked = self._next_batch()
        self._take(asked, assess_some(questions))

    def _take(self, asked: Sequence[tuple[Moment, Position]], answers: Sequence[Assessment]) -> None:
        for (moment, after), answer in zip(asked, answers, strict=False):
            self._answers[moment.cursor] = after, answer
        self._catch_up()
        done = {moment for moment, _ in asked if moment in self._waiting and self._answer(moment)}
        self._waiting = [each for each in self._waiting if each not in done]
        self.revision += 1
