"""The screen that replays a past hole with the coach's remarks on what each decision cost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from golfcards.app.screen import Stage
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables import review_captions, review_marks
from golfcards.app.screens.tables.button_row import lay_actions
from golfcards.app.screens.tables.passage import BarContents
from golfcards.app.screens.tables.replay import ReplayTable
from golfcards.app.screens.tables.review_bar import caption_passages, lay_caption
from golfcards.app.screens.tables.review_captions import Caption
from golfcards.app.screens.tables.review_comparison import Remark, Side, remark_on
from golfcards.app.screens.tables.top_bar import which_hole
from golfcards.core.coaching import Assessment, Grade
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import people_at
from golfcards.core.hole import Move
from golfcards.core.messages import Joined, Text, TextFor, Words
from golfcards.core.phrases import dotted
from golfcards.progress.secrets import Secrets
from golfcards.session.analysis import Analysis, Moment
from golfcards.session.pars import best_score
from golfcards.session.session import hole_span
from golfcards.session.setup import practice_hole
from golfcards.session.tour import challenge_of
from golfcards.table.action import Action
from golfcards.table.scene import Shown

_LOOK = 1.3  # seconds more that the end of the worse side stays, before the better one is played out
_READ = 3.5  # the same for a side with no move to show, whose caption says why


class ReviewTable(ReplayTable):
    """The review screen: a replay that stops at each decision on which the coach has a remark.

    At a remark it can play out the two decisions in turn; `moves` and `at` are then those of the side on
    show. In a game with a solver, it can also play the best possible moves in place of the player's.
    """

    bar_units = 122
    analysis: Analysis

    def __init__(
        self, stage: Stage, go: Routes, secrets: Secrets, analysis: Analysis, index: int, holes: int
    ) -> None:
        assert analysis.game.spec.scale
        self.analysis, self._scale = analysis, analysis.game.spec.scale
        self._reachable: int | None = None  # the best score from here, with every card known
        self.remark: Remark | None = None  # the one on show
        self._seeking = 0  # 1 or -1 while the next or previous remark waits for the coach
        self._better_follows = self._names_cards = False
        super().__init__(stage, go, secrets, analysis.game, index, holes)
        self.eyes = people_at(self.game.details.seats)[0]

    def open_hole(self, index: int) -> None:
        self._start = hole_span(self.game, index)[0]
        self._parted: int | None = None  # where the solver's line, if it is on show, leaves the player's
        self.side: Side | None = None  # of the remark, while it is played out
        self.index = index
        self._read_analysis()
        super().open_hole(index)
        self._own = self.moves

    def _read_analysis(self) -> None:
        self._revision, self.stale = self.analysis.revision, True
        self._assessed = self.analysis.assessed(self.index)
        self._stops = [each for each in self.analysis.remarks_and_unknowns() if each[0].hole < self._holes]
        self.is_ready = self.analysis.is_complete(self.index)

    @property
    def marks(self) -> dict[int, tuple[Moment, Assessment]]:
        """The decisions on which the coach has a remark, keyed by the number of earlier moves in the hole."""
        shown = self._assessed if self._parted is None and not self.side else ()
        return {each[0].cursor - self._start: each for each in shown if each[1].grade != Grade.SOUND}

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)  # First, since what follows may start a scene that is not laid out.
        if self._revision != self.analysis.revision:
            self._take_answers()
        look = _LOOK if self.moves else _READ
        is_due = self._better_follows and self._waited > self.scene.bot_pause + look
        if self.remark and is_due and self.stage.top is self:
            self._play_out(self.remark.better)
        return moving

    def _take_answers(self) -> None:
        """Shows what the coach has newly assessed, and goes on with any search for a remark."""
        had_remark = bool(self.remark)
        self._read_analysis()
        self._take_up_remark()
        if self.remark and not had_remark:
            self.go_to(self.at)  # The search ends here, and so does playback.
        elif self._seeking:
            self._next_remark(self._seeking)

    def go_to(self, at: int, playing: bool = False) -> None:
        moved = at != self.at
        super().go_to(at, playing)
        self._seeking, self.analysis.first_hole = 0, self.index
        self._better_follows &= playing  # A player who steps through a side keeps it on show.
        if self.side:
            return
        self._take_up_remark()
        if self.remark:
            self.playing &= not moved  # Playback stops at each remark.
        if self.game.spec.has_par:
            self._reachable = best_score(self.game.spec.name, self.line[self.at])

    def _take_up_remark(self) -> None:
        """Shows the coach's remark on this position, if there is one, as its player saw the table."""
        if not self.side:
            mark = self.marks.get(self.at)
            self.remark = remark_on(self.game, *mark) if mark else None
            if mark and self.eyes is not None:
                self.eyes = mark[0].seat

    def show_decision(self, cursor: int) -> None:
        """Jumps, without animation, to the decision that came after `cursor` moves of the whole match."""
        self.go_to(cursor - self._start)
        self.jump()

    # The table and the bar.

    def shown(self) -> Shown[Any]:
        shown = (
            Shown(self.side.line.views[self.at], self.game.details.seats) if self.side else super().shown()
        )
        return replace(shown, scorecard=self.scorecard.up_to(self.index))

    def arrange(self) -> None:
        self.scene.pointed, self.scene.compared = review_marks.decisions(self.remark, self.side, self.at)
        super().arrange()
        if self.remark:
            review_marks.tag_decisions(self, self.remark, self.side, self.at)

    def mark_cards(self) -> None:
        self._names_cards = bool(self.remark and review_marks.mark_reason(self, self.remark))

    def heading(self) -> Words:
        caveat = Text("The coach judges the score, not the goal") if challenge_of(self.game) else None
        return dotted(TextFor("heading", "Review"), which_hole(self.game, self.index), caveat)

    def caption(self) -> Caption:
        """The text that the bottom bar shows about the current position."""
        if self._seeking:
            return Caption(Text("The coach is looking for a remark…"))
        if self._parted is not None:
            return review_captions.of_hindsight(self.line[-1].scores()[0], self.moves[self.at :])
        if self.remark and self.side:
            return review_captions.of_side(self.game, self.remark, self.side, self.at)
        if self.remark:
            return review_captions.of_remark(self.game, self._scale, self.remark)
        if not self.at and not self.is_ready:
            return Caption(Text("The coach is going through it…"))
        if self._awaits_coach:
            return Caption(Text("The coach is looking at this decision…"), self.last_move())
        if not self.at:
            return review_captions.of_hole(self.game, self._scale, self._assessed, self.eyes, self._reachable)
        if self._reachable is None:
            return Caption(self.last_move(), self.whose_view())
        best = Text("With every card known, the best score from here is {score}.", score=self._reachable)
        return Caption(self.last_move(), best)

    @property
    def _awaits_coach(self) -> bool:
        """Whether the decision that comes next is still to be assessed."""
        here = self.index, self._start + self.at
        return any((moment.hole, moment.cursor) == here and not told for moment, told in self._stops)

    def spoken_lines(self) -> Sequence[Words]:
        caption, told = self.caption(), self.last_move() if not self.side else None
        lines = [
            each
            for each in (caption.headline, caption.first, caption.reason or caption.second)
            if each != told
        ]
        # Two remarks in a row may share a line, so a remark is said whole.
        return [self.heading(), self._spoken_place(), *([Joined("\n", lines)] if self.remark else lines)]

    def lay_caption(self, bar: Rect, left: int, width: int) -> None:
        lay_caption(self.canvas, self.caption(), bar, left, width, self._names_cards)

    def track_marks(self) -> Mapping[int, Assessment]:
        return {at: assessment for at, (_, assessment) in self.marks.items()}

    @property
    def has_remarks(self) -> bool:
        return bool(self._stops) and self._parted is None

    def lay_choices(self, right: int, middle: int) -> int:
        first, left = len(self.controls), right
        if self.has_remarks:  # At the row's end it stays under the pointer, whatever the other buttons are.
            left = lay_actions(self, self._onward(), right, middle)
        left = self._lay_other_choices(left, middle, right - left)
        self.controls[first:] = sorted(self.controls[first:], key=lambda each: each.rect.left)  # for Tab
        return left

    def _lay_other_choices(self, right: int, middle: int, beside: int) -> int:
        if self._offers_views:
            right = super().lay_choices(right, middle) - self.px(6)
        return lay_actions(self, self._other_choices(), right, middle, beside=beside)

    @property
    def _offers_views(self) -> bool:
        compares = self.remark and (self.side or self.remark.can_be_played_out)
        return not compares and self._parted is None and not self.game.spec.has_par

    def _other_choices(self) -> list[Action]:
        remark, actions = self.remark, []
        if remark and self.side:
            other = remark.other_than(self.side)
            return [
                Action("compare", other.invitation, partial(self._play_out, other)),
                Action("back to the remark", Text("Back to the remark"), self._end_comparison),
            ]
        if remark and remark.can_be_played_out:
            actions.append(Action("compare", Text("Compare"), partial(self._compare, remark)))
        elif self._parted is not None:
            actions.append(Action("your line", Text("Your line"), self._show_own_line))
        else:
            actions += self._hindsight()
        if self.line[self.at].seat_to_move is not None:
            actions.append(Action("play on from here", Text("Play on from here"), self._play_on))
        return actions

    def _onward(self) -> list[Action]:
        return (
            [Action("next remark", Text("Next remark"), self._next_remark, primary=True)]
            if self.has_remarks
            else []
        )

    def bar_contents(self) -> BarContents:
        actions = [each for each in self._other_choices() if each.key != "play on from here"]
        passages = caption_passages(self.painter, self.caption(), self._names_cards)
        views = [self.view_action()] if self._offers_views else []
        return BarContents(passages, [*actions, *views, *self._onward()], has_foot=True)

    def large_text_actions(self) -> list[Action]:
        if not self.has_large_text:
            return []
        play_on = (each for each in self._other_choices() if each.key == "play on from here")
        return [*play_on, *super().large_text_actions()]

    def menu_actions(self) -> list[Action]:
        # At a remark the bar has no room for the solver's line.
        return [*(self._hindsight() if self.remark and not self.side else ()), *super().menu_actions()]

    def commands(self) -> Handlers:
        if not self.has_remarks:
            return super().commands()
        return super().commands() | {
            Command.NEXT_REMARK: partial(self._next_remark, 1),
            Command.PREVIOUS_REMARK: partial(self._next_remark, -1),
        }

    def on_back(self) -> None:
        if self.side:
            self._end_comparison()
        else:
            super().on_back()

    # From remark to remark.

    def _next_remark(self, way: int = 1) -> None:
        """Goes to the match's next remark, or to the previous one if `way` is -1, wrapping round at the ends.

        If a decision on the way is not yet assessed, it stays where it is, and tries again at each answer.
        """
        self._end_comparison()
        self.playing, self._seeking, self.stale = False, 0, True
        if not self._stops:
            return
        # The hole is compared too, since its last position has the same cursor as the next hole's first.
        here, stops = (way * self.index, way * (self._start + self.at)), self._stops[::way]
        beyond = (each for each in stops if (way * each[0].hole, way * each[0].cursor) > here)
        moment, assessment = next(beyond, stops[0])
        if not assessment:
            self._seeking, self.analysis.first_hole = way, moment.hole
        elif moment.hole == self.index:
            self.go_to(moment.cursor - self._start)
        else:
            self.open_hole(moment.hole)
            self.show_decision(moment.cursor)

    # The two sides of a remark.

    def _compare(self, remark: Remark) -> None:
        """Plays out the remark's worse side, and then its better one."""
        self._play_out(remark.worse)
        self._better_follows = True

    def _play_out(self, side: Side) -> None:
        self.side, self.moves, self._better_follows = side, list(side.line.moves[: side.line.length]), False
        self.go_to(0, playing=True)

    def _end_comparison(self) -> None:
        if self.remark and self.side:
            self.side, self.moves = None, self._own
            self.go_to(self.remark.moment.cursor - self._start)

    # The solver's line.

    def _hindsight(self) -> list[Action]:
        """A list of the one button that shows the solver's line from here, or an empty list."""
        if not self.game.spec.has_par or self.line[self.at].seat_to_move is None:
            return []
        return [Action("par line", Text("With hindsight") if self.at else Text("Par line"), self._show_par)]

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
        practice = practice_hole(self.game, self.index, self.moves[: self.at])
        if self.remark or self._parted is not None:  # The player has just been shown the move to make.
            practice.details = practice.details.with_advice([practice.cursor])
        self.go.matches.practise(practice)
