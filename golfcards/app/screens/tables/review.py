"""A past hole with the coach's remarks: what each decision cost, judged by what the player could know."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from pygame import Rect

from golfcards.app.screen import Stage
from golfcards.app.screens import remarks
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.replay import ReplayTable
from golfcards.core.coaching import Assessment, Grade
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import people_at
from golfcards.core.hole import Move
from golfcards.core.text import number
from golfcards.progress.secrets import Secrets
from golfcards.session.analysis import Analysis, Moment
from golfcards.session.pars import best_score
from golfcards.session.session import hole_span
from golfcards.session.setup import practice_hole
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.pointers import compare
from golfcards.table.scene import Shown

_QUOTED = 9  # moves of a line
_MARK_PITCH = 28  # units


def line_in_words(moves: Sequence[Move]) -> str:
    start = ", ".join(move.brief for move in moves[:_QUOTED])
    return f"{start} …" if len(moves) > _QUOTED else start


class ReviewTable(ReplayTable):
    bar_units = 122
    analysis: Analysis

    def __init__(
        self, stage: Stage, go: Routes, secrets: Secrets, analysis: Analysis, index: int, holes: int
    ) -> None:
        assert analysis.game.spec.scale
        self.analysis, self._scale = analysis, analysis.game.spec.scale
        self._reachable: int | None = None  # the best score from here, with every card known
        super().__init__(stage, go, secrets, analysis.game, index, holes)
        self.eyes = people_at(self.game.details.seats)[0]

    def open_hole(self, index: int) -> None:
        self.analysis.first_hole = index
        self._start = hole_span(self.game, index)[0]
        self._parted: int | None = None  # where the par line on show leaves the player's
        self.index = index
        self._read_analysis()
        super().open_hole(index)
        self._own = self.moves

    def _read_analysis(self) -> None:
        self._revision, self.stale = self.analysis.revision, True
        self._assessed = self.analysis.assessed(self.index)
        self.is_ready = self.analysis.is_complete(self.index)

    @property
    def marks(self) -> dict[int, tuple[Moment, Assessment]]:
        """The decisions that are worth a remark, by their place in the hole."""
        shown = self._assessed if self._parted is None else ()
        return {each[0].cursor - self._start: each for each in shown if each[1].grade != Grade.SOUND}

    def update(self, seconds: float) -> bool:
        if self._revision != self.analysis.revision:
            self._read_analysis()
        return super().update(seconds)

    def go_to(self, at: int, playing: bool = False) -> None:
        """Play stops at each remark."""
        moved = at != self.at
        super().go_to(at, playing)
        if mark := self.marks.get(self.at):
            self.playing &= not moved
            if self.eyes is not None:
                self.eyes = mark[0].seat
        if self.game.spec.has_par:
            self._reachable = best_score(self.game.spec.name, self.line[self.at])

    def show_decision(self, cursor: int) -> None:
        self.go_to(cursor - self._start)
        self.jump()

    def shown(self) -> Shown[Any]:
        return replace(super().shown(), scorecard=self.scorecard._replace(current=self.index))

    def arrange(self) -> None:
        moment, assessment = self.marks.get(self.at, (None, None))
        if not (moment and assessment):
            self.scene.pointed = self.scene.compared = ()
            super().arrange()
            return
        good, bad, labels = assessment.other, moment.decision, ("Better", "Played")
        if assessment.grade == Grade.FIND:
            good, bad, labels = bad, good, ("Played", "Obvious")
        self.scene.pointed, self.scene.compared = good, bad
        super().arrange()
        compare(self.frames, self.layout.pointers, self.scene.places_of(bad), labels)

    def heading(self) -> str:
        return "Review" + self.hole_words(self.index)

    def _lines(self) -> tuple[str, str, str]:
        """A headline, and two lines as wide as the window."""
        if self._parted is not None:
            rest = line_in_words(self.moves[self.at :])
            score = number(self.line[-1].scores()[0])
            return f"With every card known: {score}", rest and f"Next: {rest}", ""
        if mark := self.marks.get(self.at):
            moment, assessment = mark
            return (
                remarks.headline(assessment, self._scale),
                remarks.comparison(assessment, self.game, moment.seat),
                remarks.reason(assessment, self.game, moment.seat),
            )
        if not self.at:
            return self._summary()
        last, seen = self.caption()
        if self._reachable is not None:
            seen = f"With every card known, the best score from here is {number(self._reachable)}."
        return last, seen, ""

    @property
    def _is_shared(self) -> bool:
        return sum(seat.is_person for seat in self.game.details.seats) > 1

    def _summary(self) -> tuple[str, str, str]:
        if not self.is_ready:
            return "The coach is going through it…", "", ""
        seat = self.eyes if self._is_shared else None
        own = [each for moment, each in self._assessed if seat in (None, moment.seat)]
        whose = "All" if self._is_shared and seat is None else "Your"
        if whose == "Your" and (name := remarks.name_unless_you(self.game, seat or 0)):
            whose = f"{name}’s"
        tally = remarks.tally(Counter(each.grade for each in own)) or "Nothing to remark on"
        par = ""
        if self._reachable is not None:
            par = f"Par, the best possible with every card known, is {number(self._reachable)}."
        return (
            f"{whose} decisions cost {self._scale.amount(sum(each.loss for each in own))}",
            f"{tally}, judged only by what could be known at the time.",
            par,
        )

    def lay_choices(self, right: int, middle: int) -> int:
        actions = (
            [Action("next remark", "Next remark", self._next_remark, primary=True)] if self.marks else []
        )
        if self._parted is not None:
            actions.append(Action("your line", "Your line", self._show_own_line))
        elif self.game.spec.has_par and self.line[self.at].seat_to_move is not None:
            actions.append(Action("par line", "Best line" if self.at else "Par line", self._show_par))
        if self.line[self.at].seat_to_move is not None:
            actions.append(Action("play on from here", "Play on from here", self._play_on))
        if not self.game.spec.has_par:
            right = super().lay_choices(right, middle) - self.px(6)
        return self.lay_actions(actions, right, middle)

    def lay_caption(self, bar: Rect, width: int) -> None:
        px, canvas, left = self.px, self.canvas, self.px(12)
        headline, *lines = self._lines()
        if mark := self.marks.get(self.at):
            remarks.sign(canvas, mark[1].grade, center=(left + px(13), bar.top + px(24)))
        indent = px(32) if mark else 0
        canvas.text(
            headline,
            theme.BODY + 2,
            theme.IVORY,
            True,
            width - indent,
            midleft=(left + indent, bar.top + px(24)),
        )
        for words, colour, y in zip(
            lines, (theme.IVORY, theme.POINTER if mark else theme.MIST), (55, 74), strict=True
        ):
            canvas.text(
                words, theme.BODY - 1, colour, False, bar.width - 2 * left, midleft=(left, bar.top + px(y))
            )

    @property
    def is_play_primary(self) -> bool:
        return not self.marks

    def _marks_on_track(self) -> dict[int, float]:
        """Where each mark is drawn: nudged apart, and if there are too many for that, only the costliest."""
        gap, marks = self.px(_MARK_PITCH), self.marks
        by_cost = sorted(marks, key=lambda at: (at != self.at, -marks[at][1].loss))
        places, edge = {}, -inf
        for at in sorted(by_cost[: self.track.width // gap + 1]):
            places[at] = edge = max(self.track_x(at), edge + gap)
        edge = self.track.right + gap
        for at in reversed(places):
            places[at] = edge = min(places[at], edge - gap)
        return places

    def draw_track(self) -> None:
        super().draw_track()
        for at, x in self._marks_on_track().items():
            size = theme.BODY if at == self.at else theme.SMALL - 2
            remarks.sign(self.canvas, self.marks[at][1].grade, size, center=(x, self.track.centery))

    def place_at(self, x: int) -> int:
        """A click on a mark goes to its decision, however long the hole."""
        near = (at for at, place in self._marks_on_track().items() if abs(place - x) < self.px(9))
        return next(near, super().place_at(x))

    def commands(self) -> Handlers:
        if not self.marks:
            return super().commands()
        return super().commands() | {
            Command.NEXT_REMARK: partial(self._next_remark, 1),
            Command.PREVIOUS_REMARK: partial(self._next_remark, -1),
        }

    def _next_remark(self, way: int = 1) -> None:
        places = sorted(self.marks)[::way]
        self.go_to(next((at for at in places if (at - self.at) * way > 0), places[0]))

    def _show_line(self, moves: Sequence[Move], at: int) -> None:
        del self.line[1:]
        for move in moves:
            self.line.append(self.line[-1].play(move))
        self.moves = list(moves)
        self.go_to(at, playing=self._parted is not None)

    def _show_par(self) -> None:
        self._parted, self.eyes = self.at, None
        self._show_line(
            [*self._own[: self.at], *self.game.spec.solver.solve(self.line[self.at]).moves], self.at
        )

    def _show_own_line(self) -> None:
        parted, self._parted, self.eyes = self._parted, None, 0
        self._show_line(self._own, parted or 0)

    def _play_on(self) -> None:
        self.go.matches.practise(practice_hole(self.game, self.index, self.moves[: self.at]))
