"""A lesson: the ordinary table and rules, with a coach's card below it."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.menu import Menu
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.table import Table
from golfcards.core.hole import Hole, Move
from golfcards.core.spec import GameSpec
from golfcards.core.teaching import Lesson, Step
from golfcards.session.setup import lesson_game
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scene import Shown


class LessonTable(Table):
    bar_units = 96

    def __init__(self, stage: Stage, go: Routes, spec: GameSpec, lesson: Lesson) -> None:
        super().__init__(stage, go, lesson_game(spec, lesson))
        self.lesson = lesson
        self.number = 0
        self._others: list[str] = []  # moves of the other seats that come before the next step
        self._waited = 0.0

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def waiting(self) -> bool:
        return bool(self._others)

    @property
    def _wanted(self) -> tuple[Move, ...]:
        return tuple(map(self.game.spec.parse_move, self.step.moves))

    def shown(self) -> Shown[Any]:
        return Shown(
            self.game.view(0), self.game.details.seats, acting=bool(self.step.moves) and not self.waiting
        )

    def heading(self) -> str:
        return f"{self.game.title} · Lesson, step {self.number + 1} of {len(self.lesson.steps)}"

    def tools(self) -> Sequence[tuple[Action, bool]]:
        return [(Action("skip the lesson", "Skip the lesson", self._finish), True)]

    def arrange(self) -> None:
        self.scene.pointed = () if self.waiting or self.scene.holds_play else self._wanted
        super().arrange()

    def lay_bar(self, bar: Rect) -> None:
        px, step = self.px, self.step
        card = bar.inflate(-px(16), -px(10)).move(0, -px(2))
        self.canvas.paper(card)
        if self.scene.holds_play:
            actions = self.layout.actions
        elif self.waiting:
            actions = []
        elif self.number == len(self.lesson.steps) - 1:
            actions = [Action("play", "Play", self._finish, primary=True)]
        elif step.moves:
            kinds = list(map(type, self._wanted))  # Only a button for this step's kind of move is shown.
            actions = [each for each in self.layout.actions if list(map(type, each.moves)) == kinds]
        else:
            actions = [Action("next", "Next", self._end_step, primary=True)]
        left = card.left + px(14)
        width = self.lay_actions(actions, card.right - px(12), card.centery, "paper") - left - px(6)
        title = self.canvas.text(
            "Play goes on…" if self.waiting else step.title,
            theme.BODY,
            theme.GREEN,
            True,
            topleft=(left, card.top + px(3)),
        )
        self.canvas.text(
            self.note[0],
            theme.BODY - 2,
            theme.RED,
            True,
            card.right - title.right - px(26),
            midleft=(title.right + px(14), title.centery),
        )
        if not self.waiting:
            size = theme.BODY + 1 if width > px(820) else theme.BODY - 1
            self.canvas.paragraph(step.text, min(width, px(1000)), size, topleft=(left, card.top + px(24)))

    def _after(self, moves: Sequence[Move]) -> Hole:
        """Raises ValueError. The lesson's own game stays as it was."""
        cursor = self.game.cursor
        try:
            for move in moves:
                self.game.play(str(move))
            return self.game.position.hole
        finally:
            self.game.seek(cursor)

    def play(self, *moves: Move) -> None:
        if not self.scene.shown.acting:
            return
        try:
            outcome = self._after(moves)
        except ValueError as error:
            self.refuse(str(error))
            return
        if not outcome.same_position(self._after(self._wanted)):
            self.scene.pick_up(None)
            self.refuse(self.step.wrong)
            return
        for move in moves:
            self.game.play(str(move))
        self._end_step()

    def _end_step(self) -> None:
        self._others, self._waited = list(self.step.then), 0
        self.forget_note()
        if not self.waiting:
            self._advance()

    def _advance(self) -> None:
        self.number += 1
        self.focus, self._waited = None, 0
        self.forget_note()

    def update(self, seconds: float) -> bool:
        if self.waiting and self.stage.top is self and not self.scene.holds_play:
            self._waited += seconds
            if self._waited > self.scene.bot_pause:
                self.game.play(self._others.pop(0))
                self._waited, self.stale = 0, True
                if not self.waiting:
                    self._advance()
        return super().update(seconds)

    def _finish(self) -> None:
        self.stage.close(self)
        self.go.lessons.after(self.game.spec.name, completed=self.number == len(self.lesson.steps) - 1)

    def open_menu(self) -> None:
        self.stage.open(
            Menu(self.stage, self.go, [], Action("leave the lesson", "Leave the lesson", self._finish))
        )
