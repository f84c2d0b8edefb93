"""The screen that replays a past hole with the coach's remarks on what each decision cost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from golfcards.app.screen import Stage
from golfcards.app.screens import remarks
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables import review_captions
from golfcards.app.screens.tables.button_row import lay_actions
from golfcards.app.screens.tables.replay import ReplayTable
from golfcards.app.screens.tables.review_captions import Caption
from golfcards.app.screens.tables.top_bar import which_hole
from golfcards.core.coaching import Assessment, Grade
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import people_at
from golfcards.core.hole import Move
from golfcards.core.messages import Text, TextFor, Words
from golfcards.core.phrases import dotted
from golfcards.progress.secrets import Secrets
from golfcards.session.analysis import Analysis, Moment
from golfcards.session.pars import best_score
from golfcards.session.session import hole_span
from golfcards.session.setup import practice_hole
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.pointers import compare
from golfcards.table.scene import Shown


class ReviewTable(ReplayTable):
    """The review screen: a replay that stops at each decision on which the coach has a remark.

    In a game with a solver, it can also play the best possible moves in place of the player's.
    """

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
        self._parted: int | None = None  # where the solver's line, if it is on show, leaves the player's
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
        """The decisions on which the coach has a remark, keyed by the number of earlier moves in the hole."""
        shown = self._assessed if self._parted is None else ()
        return {each[0].cursor - self._start: each for each in shown if each[1].grade != Grade.SOUND}

    def update(self, seconds: float) -> bool:
        if self._revision != self.analysis.revision:
            self._read_analysis()
        return super().update(seconds)

    def go_to(self, at: int, playing: bool = False) -> None:
        moved = at != self.at
        super().go_to(at, playing)
        if mark := self.marks.get(self.at):
            self.playing &= not moved  # Playback stops at each remark.
            if self.eyes is not None:
                self.eyes = mark[0].seat
        if self.game.spec.has_par:
            self._reachable = best_score(self.game.spec.name, self.line[self.at])

    def show_decision(self, cursor: int) -> None:
        """Jumps, without animation, to the decision that came after `cursor` moves of the whole match."""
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
        good, bad, labels = assessment.other, moment.decision, (Text("Better"), Text("Played"))
        if assessment.grade == Grade.FIND:
            good, bad, labels = bad, good, (Text("Played"), Text("Obvious"))
        self.scene.pointed, self.scene.compared = good, bad
        super().arrange()
        compare(self.frames, self.layout.pointers, self.scene.places_of(bad), labels)

    def heading(self) -> Words:
        return dotted(TextFor("heading", "Review"), which_hole(self.game, self.index))

    def caption(self) -> Caption:
        """The text that the bottom bar shows about the current position."""
        if self._parted is not None:
            return review_captions.of_best_line(self.line[-1].scores()[0], self.moves[self.at :])
        if mark := self.marks.get(self.at):
            return review_captions.of_remark(self.game, self._scale, *mark)
        if not self.at and not self.is_ready:
            return Caption(Text("The coach is going through it…"))
        if not self.at:
            return review_captions.of_hole(self.game, self._scale, self._assessed, self.eyes, self._reachable)
        if self._reachable is None:
            return Caption(self.last_move(), self.whose_view())
        best = Text("With every card known, the best score from here is {score}.", score=self._reachable)
        return Caption(self.last_move(), best)

    def track_marks(self) -> Mapping[int, Assessment]:
        return {at: assessment for at, (_, assessment) in self.marks.items()}

    def lay_choices(self, right: int, middle: int) -> int:
        has_par, is_in_play = self.game.spec.has_par, self.line[self.at].seat_to_move is not None
        actions = []
        if self.marks:
            actions.append(Action("next remark", Text("Next remark"), self._next_remark, primary=True))
        if self._parted is not None:
            actions.append(Action("your line", Text("Your line"), self._show_own_line))
        elif has_par and is_in_play:
            label = Text("Best line") if self.at else Text("Par line")
            actions.append(Action("par line", label, self._show_par))
        if is_in_play:
            actions.append(Action("play on from here", Text("Play on from here"), self._play_on))
        if not has_par:
            right = super().lay_choices(right, middle) - self.px(6)
        return lay_actions(self, actions, right, middle)

    def lay_caption(self, bar: Rect, width: int) -> None:
        px, canvas, left = self.px, self.canvas, self.px(12)
        caption, mark, y = self.caption(), self.marks.get(self.at), bar.top + px(24)
        if mark:
            remarks.sign(canvas, mark[1].grade, center=(left + px(13), y))
        indent = px(32) if mark else 0
        room = width - indent, px(38)
        canvas.label(caption.headline, room, theme.BODY + 2, theme.IVORY, True, midleft=(left + indent, y))
        lines = (caption.first, theme.IVORY), (caption.second, theme.POINTER if mark else theme.MIST)
        self._lay_lines(lines, Rect(left, bar.top, bar.width - 2 * left, bar.height))

    def _lay_lines(self, lines: Sequence[tuple[Words, str]], room: Rect) -> None:
        """Writes the two lines of text below the bottom bar's headline.

        If either is too long for one row, both are wrapped in the smallest type, with less space between.
        """
        px, canvas, smallest = self.px, self.canvas, theme.SMALLEST_TYPE
        if all(self.painter.width_of(words, smallest) <= room.width for words, _ in lines):
            for (words, colour), y in zip(lines, (55, 74), strict=True):
                place = room.left, room.top + px(y)
                canvas.text(words, theme.BODY - 1, colour, False, room.width, midleft=place)
            return
        top = room.top + px(43)
        for words, colour in lines:
            top = canvas.paragraph(words, room.width, smallest, colour, topleft=(room.left, top)).bottom

    def commands(self) -> Handlers:
        if not self.marks:
            return super().commands()
        return super().commands() | {
            Command.NEXT_REMARK: partial(self._next_remark, 1),
            Command.PREVIOUS_REMARK: partial(self._next_remark, -1),
        }

    def _next_remark(self, way: int = 1) -> None:
        """Goes to the next decision with a remark by the coach, or to the previous one if `way` is -1.

        The search wraps round at either end of the hole.
        """
        places = sorted(self.marks)[::way]
        self.go_to(next((at for at in places if (at - self.at) * way > 0), places[0]))

    def _show_line(self, moves: Sequence[Move], at: int) -> None:
        """Replays these moves instead, and shows the position after the first `at` of them."""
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
