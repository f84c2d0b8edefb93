"""One of the player's own worst decisions, on the real table, until they get it right."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from golfcards.app.screen import Stage
from golfcards.app.screens import remarks
from golfcards.app.screens.dialogs.menu import Menu
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.table import Table
from golfcards.core.coaching import Assessment, Decision
from golfcards.core.game import Game
from golfcards.core.hole import Move
from golfcards.games.coach import assess
from golfcards.session.analysis import Moment, view_at
from golfcards.session.session import check
from golfcards.session.thinker import Thinker
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scene import Shown


class PuzzleTable(Table):
    def __init__(
        self,
        stage: Stage,
        go: Routes,
        thinker: Thinker,
        game: Game,
        moment: Moment,
        waiting: int,
        on_solved: Callable[[], None],
        go_on: Callable[[], None],
    ) -> None:
        """`waiting` counts the puzzles after this one."""
        super().__init__(stage, go, game)
        assert game.spec.scale
        self._thinker, self._scale, self.moment, self._waiting = thinker, game.spec.scale, moment, waiting
        self._on_solved, self._go_on = on_solved, go_on
        self._hole, self._view = game.positions[moment.cursor].hole, view_at(game, moment.cursor)
        self._original: Assessment | None = None  # of the move that was made in the match
        self._missed: Assessment | None = None  # the last try
        self._gave_up = self.solved = False

    def shown(self) -> Shown[Any]:
        return Shown(self._view, self.game.details.seats, acting=not (self.solved or self._gave_up))

    def heading(self) -> str:
        return f"Puzzle · {self.game.title}" + (f" · {self._waiting} more" if self._waiting else "")

    def tools(self) -> Sequence[tuple[Action, bool]]:
        return [(Action("done", "Done", self._leave), True)]

    def update(self, seconds: float) -> bool:
        if not self._original and self.stage.top is self and not self._thinker.busy:
            self._thinker.ask(partial(assess, self._view, self.moment.decision), self._take_original)
        return super().update(seconds)

    def _take_original(self, assessment: Assessment) -> None:
        self._original, self.stale = assessment, True

    def _reason(self, assessment: Assessment) -> str:
        return remarks.reason(assessment, self.game, self.moment.seat)

    def lay_bar(self, bar: Rect) -> None:
        onward = Action("next puzzle", "Next puzzle" if self._waiting else "Done", self._next, primary=True)
        if self.solved:
            self.lay_status(bar, "Right!", "", [onward])
        elif self._gave_up:
            self.lay_status(bar, "It will come back another time.", "", [onward])
        else:
            helps = [Action("show me", "Show me", self._give_up)] if self._missed else []
            actions = [*self.layout.actions, *helps, Action("skip", "Skip", self._next)]
            self.lay_status(bar, "Find the best move.", self.layout.prompt, actions)

    def play(self, *moves: Move) -> None:
        if not self.shown().acting or not self._original:
            return
        try:
            check(self._hole, moves)
        except ValueError as error:
            self.refuse(str(error))
            return
        self._thinker.ask(partial(assess, self._view, moves), partial(self._take, moves))

    def _take(self, decision: Decision, assessment: Assessment) -> None:
        self.drag.let_go()
        if not self._scale.is_as_good(assessment.loss):
            self._missed = assessment
            self.refuse(f"That gives away {self._scale.amount(assessment.loss)}. Try again.")
            return
        assert self._original
        self.solved, self.stale, self.focus = True, True, None
        self._view = check(self._hole, decision).view(self._view.seat, self._view.hole, self._view.totals)
        made = f"In the match you chose to {self._original.made}." if self._original.made else ""
        self.note = (
            f"Right! {self._reason(self._original)}" if decision == self._original.other else made,
            theme.GAIN,
        )
        self.stage.sounds.play("bloom")
        self.stage.ignore_hasty_input()
        self._on_solved()

    def _give_up(self) -> None:
        assert self._missed
        self._gave_up, self.scene.pointed, self.stale, self.focus = True, self._missed.other, True, None
        self.note = f"Best: {self._missed.other_words}. {self._reason(self._missed)}", theme.POINTER

    def _next(self) -> None:
        self._leave()
        self._go_on()

    def _leave(self) -> None:
        self.stage.close(self)

    def open_menu(self) -> None:
        self.stage.open(Menu(self.stage, self.go, [], Action("leave", "Leave the puzzles", self._leave)))
