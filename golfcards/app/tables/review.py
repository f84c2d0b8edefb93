"""A hole with a par, in hindsight: where each stroke was lost, and whether it could be seen coming."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from golfcards.app.routes import Routes
from golfcards.app.screen import Stage
from golfcards.app.tables.replay import ReplayTable
from golfcards.core.game import Game
from golfcards.core.hole import Move
from golfcards.core.par import Loss, Review
from golfcards.core.text import number, plural
from golfcards.session.pars import review
from golfcards.session.setup import practice_hole
from golfcards.session.thinker import Thinker
from golfcards.storage.seen import SeenDeals
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scene import Shown

_QUOTED = 9  # moves of a line


def line_in_words(moves: Sequence[Move]) -> str:
    start = ", ".join(move.brief for move in moves[:_QUOTED])
    return f"{start} …" if len(moves) > _QUOTED else start


class ReviewTable(ReplayTable):
    bar_units = 132
    track_units = 56

    def __init__(
        self, stage: Stage, go: Routes, seen: SeenDeals, thinker: Thinker, game: Game, index: int, holes: int
    ) -> None:
        self._thinker = thinker
        super().__init__(stage, go, seen, game, index, holes)

    def open_hole(self, index: int) -> None:
        super().open_hole(index)
        self._thinker.cancel()
        self.review: Review | None = None
        self._own = self.moves
        self._other_line = ""  # the name of the line on show, if it is not the player's
        self._parted = 0  # where it leaves the player's

    def update(self, seconds: float) -> bool:
        if self.review is None and self.stage.top is self and not self._thinker.busy:
            self._thinker.ask(
                partial(review, self.game.spec.name, self.line[0], tuple(self._own)), self._take_review
            )
        return super().update(seconds)

    def _take_review(self, answer: Review) -> None:
        self.review, self.stale = answer, True

    @property
    def _losses(self) -> Sequence[Loss]:
        return self.review.losses if self.review and not self._other_line else ()

    @property
    def _loss(self) -> Loss | None:
        """The loss that the next move makes."""
        return next((loss for loss in self._losses if loss.index == self.at), None)

    def shown(self) -> Shown[Any]:
        return replace(super().shown(), scorecard=replace(self.scorecard, current=self.index))

    def arrange(self) -> None:
        self.scene.pointed = self._loss.better[:1] if self._loss else ()
        super().arrange()

    def _told(self, at: int) -> str:
        return self.game.spec.words.in_words(self.moves[at], False)

    def heading(self) -> str:
        return "Review" + self.hole_words(self.index)

    def caption(self) -> tuple[str, str]:
        if self._other_line:
            rest = line_in_words(self.moves[self.at :])
            return (
                f"{self._other_line}: it scores {number(self.line[-1].scores()[0])}.",
                rest and f"Next: {rest}",
            )
        if self.review is None:
            return "Looking for lost strokes…", ""
        if loss := self._loss:
            lost = f"Here you {self._told(self.at)} and lost {plural(loss.strokes, 'stroke')}."
            return lost, f"Better: {line_in_words(loss.better)}"
        best, losses = self.review.best, self.review.losses
        if self.at:
            return (
                f"You {self._told(self.at - 1)}.",
                f"Best score still reachable: {number(best[self.at])}",
            )
        if not losses:
            return f"Par is {number(best[0])}, and no move of yours lost a stroke.", ""
        avoidable = sum(loss.strokes for loss in losses if loss.foreseeable)
        over = best[-1] - best[0]
        luck = over - avoidable
        return (
            f"With every card known, par is {number(best[0])}. You lost {plural(over, 'stroke')}.",
            f"{avoidable} to mistakes (■), {luck} to bad luck (○)",
        )

    def lay_choices(self, right: int, middle: int) -> int:
        if self._other_line:
            actions = [
                Action("your line", "Your line", partial(self._show_line, "", self._own, self._parted))
            ]
        else:
            actions = [Action("next loss", "Next loss", self._next_loss)] if self._losses else []
            actions.append(
                Action("show better line", "Show better line", self._show_better)
                if self._loss
                else Action("show par line", "Show par line", self._show_par)
            )
        if self.line[self.at].seat_to_move is not None:
            actions.append(Action("play on from here", "Play on from here", self._play_on))
        return self.lay_actions(actions, right, middle)

    def lay_bar(self, bar: Rect) -> None:
        super().lay_bar(bar)
        if loss := self._loss:
            self.canvas.text(
                loss.reason,
                theme.BODY - 1,
                theme.POINTER,
                False,
                bar.width - self.px(24),
                midleft=(self.px(12), bar.top + self.px(55)),
            )

    def draw_track(self) -> None:
        """A chart of the best score still reachable. It steps down where a stroke was lost."""
        if self.review is None or self._other_line:
            super().draw_track()
            return
        canvas, px, track, best = self.canvas, self.px, self.track, self.review.best
        canvas.box(track.inflate(px(16), 0), theme.SHADE, 6)

        def y(score: int) -> float:
            return (
                track.top + px(10) + (track.height - px(20)) * (score - best[0]) / max(best[-1] - best[0], 1)
            )

        canvas.box(Rect(self.track_x(self.at) - px(1), track.top, px(2), track.height), theme.GOLD)
        canvas.path([(self.track_x(at), y(score)) for at, score in enumerate(best)], theme.IVORY, 2)
        for score in {best[0], best[-1]}:
            canvas.text(number(score), theme.SMALL - 1, theme.MIST, midright=(track.left - px(11), y(score)))
        for loss in self._losses:
            centre = self.track_x(loss.index), y(best[loss.index])
            if loss.foreseeable:
                canvas.put(canvas.painter.box((px(12), px(12)), 1, "#ff7a66"), center=centre)
            else:
                canvas.dot(centre, 6, theme.NIGHT, theme.IVORY)

    def _next_loss(self) -> None:
        places = [loss.index for loss in self._losses]
        self.go_to(next((at for at in places if at > self.at), places[0]))

    def _show_line(self, name: str, moves: Sequence[Move], at: int) -> None:
        del self.line[1:]
        for move in moves:
            self.line.append(self.line[-1].play(move))
        self.moves, self._other_line, self._parted = list(moves), name, at
        self.go_to(at, playing=bool(name))

    def _show_par(self) -> None:
        self._show_line("The par line", self.game.spec.solver.solve(self.line[0]).moves, 0)

    def _show_better(self) -> None:
        if loss := self._loss:
            self._show_line("The better line", [*self._own[: self.at], *loss.better], self.at)

    def _play_on(self) -> None:
        self.go.practise(practice_hole(self.game, self.index, self.moves[: self.at]))
