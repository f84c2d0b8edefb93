"""The puzzle screen, where the player tries again at one of their worst decisions from a past match."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from golfcards.app.screen import Stage
from golfcards.app.screens import remarks
from golfcards.app.screens.dialogs.menu import Menu
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.status_bar import Status
from golfcards.app.screens.tables.table import Table
from golfcards.app.screens.tables.top_bar import Tool
from golfcards.core.coaching import Assessment, Decision
from golfcards.core.errors import why
from golfcards.core.game import Game
from golfcards.core.hole import Move
from golfcards.core.messages import Counted, Text, Words
from golfcards.core.phrases import dotted, sentences
from golfcards.games.coach import assess
from golfcards.session.analysis import Moment, view_at
from golfcards.session.session import check
from golfcards.session.thinker import Thinker
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scene import Shown


class PuzzleTable(Table):
    """The puzzle screen: shows a position from a past match, and asks the player to find the best move.

    `moment` is the decision to try again, and `waiting` is how many more puzzles follow this one.
    """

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

    def heading(self) -> Words:
        # Translators: how many puzzles come after this one.
        more = Counted("{count} more", "{count} more", self._waiting)
        return dotted(Text("Puzzle"), self.game.title, more if self._waiting else None)

    def tools(self) -> Sequence[Tool]:
        return [Tool("done", Text("Done"), self._leave)]

    def update(self, seconds: float) -> bool:
        if not self._original and self.stage.top is self and not self._thinker.busy:
            self._thinker.ask(partial(assess, self._view, self.moment.decision), self._take_original)
        return super().update(seconds)

    def _take_original(self, assessment: Assessment) -> None:
        self._original, self.stale = assessment, True

    def _reason(self, assessment: Assessment) -> Words:
        return remarks.reason(assessment, self.game, self.moment.seat)

    def status(self) -> Status:
        label = Text("Next puzzle") if self._waiting else Text("Done")
        onward = Action("next puzzle", label, self._next, primary=True)
        if self.solved:
            return Status(Text("Right!"), actions=[onward])
        if self._gave_up:
            return Status(Text("It will come back another time."), actions=[onward])
        helps = [Action("show me", Text("Show me"), self._give_up)] if self._missed else []
        actions = [*self.layout.actions, *helps, Action("skip", Text("Skip"), self._next)]
        return Status(Text("Find the best move."), self.layout.prompt, actions)

    def play(self, *moves: Move) -> None:
        if not self.shown().acting or not self._original:
            return
        try:
            check(self._hole, moves)
        except ValueError as error:
            self.refuse(why(error))
            return
        self._thinker.ask(partial(assess, self._view, moves), partial(self._judge, moves))

    def _judge(self, decision: Decision, assessment: Assessment) -> None:
        """Tells the player whether their try was right, once the coach has assessed it."""
        self.drag.let_go()
        if not self._scale.is_as_good(assessment.loss):
            self._missed = assessment
            self.refuse(
                Text("That gives away {amount}. Try again.", amount=self._scale.amount(assessment.loss))
            )
            return
        self.solved, self.focus = True, None
        self._view = check(self._hole, decision).view(self._view.seat, self._view.hole, self._view.totals)
        self.show_note(self._praise(decision), theme.GAIN)
        self.stage.sounds.play("bloom")
        self.stage.ignore_hasty_input()
        self._on_solved()

    def _praise(self, decision: Decision) -> Words:
        """The message to show when the player solves the puzzle.

        If the answer is the move that the coach chose, the message gives the coach's reason. For another move
        that is as good, it recalls what was played in the match.
        """
        original = self._original
        assert original
        if decision == original.other:
            return self._reason(original)
        return Text("Your move in the match: {move}.", move=original.made) if original.made else ""

    def _give_up(self) -> None:
        assert self._missed
        self._gave_up, self.scene.pointed, self.focus = True, self._missed.other, None
        best = Text("Best: {move}.", move=self._missed.other_words)
        self.show_note(sentences(best, self._reason(self._missed)), theme.POINTER)

    def _next(self) -> None:
        self._leave()
        self._go_on()

    def _leave(self) -> None:
        self.stage.close(self)

    def open_menu(self) -> None:
        self.stage.open(
            Menu(self.stage, self.go, [], Action("leave", Text("Leave the puzzles"), self._leave))
        )
