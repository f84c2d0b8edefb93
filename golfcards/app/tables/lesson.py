"""A lesson: the ordinary table and rules, with a coach's card below it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pygame import Rect

from golfcards.app.controls import Action
from golfcards.app.dialogs.menu import Menu
from golfcards.app.tables.table import Table
from golfcards.core.hole import Hole
from golfcards.table.paint import theme
from golfcards.table.scene import Shown
from golfcards.teaching.lessons import LESSONS, Step

if TYPE_CHECKING:
    from golfcards.app.app import App


class LessonTable(Table):
    bar_units = 96

    def __init__(self, app: "App", name: str) -> None:
        self.lesson = LESSONS[name]
        super().__init__(app, self.lesson.start())
        self.number = 0
        self._others: list[str] = []  # moves of the other seats that come before the next step
        self._waited = 0.0

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def waiting(self) -> bool:
        return bool(self._others)

    def shown(self) -> Shown[Any]:
        return Shown(
            self.game.view(0), self.game.details.seats, acting=bool(self.step.moves) and not self.waiting
        )

    def heading(self) -> str:
        return f"{self.game.spec.title} · Lesson, step {self.number + 1} of {len(self.lesson.steps)}"

    def tools(self) -> Sequence[tuple[Action, bool]]:
        return [(Action("Skip the lesson", self._finish), True)]

    def arrange(self) -> None:
        wanted = self.step.moves and not self.waiting
        self.board.pointed = " ".join(self.step.moves) if wanted else None
        super().arrange()

    def lay_bar(self, bar: Rect) -> None:
        px, step = self.px, self.step
        card = bar.inflate(-px(16), -px(10)).move(0, -px(2))
        self.canvas.paper(card)
        if self.waiting:
            actions = []
        elif self.number == len(self.lesson.steps) - 1:
            actions = [Action("Play", self._finish, primary=True)]
        elif step.moves:
            actions = [each for each in self.layout.actions if each.label.startswith(("Split", "Discard"))]
        else:
            actions = [Action("Next", self._advance, primary=True)]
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

    def _after(self, moves: Sequence[str]) -> Hole:
        """Raises ValueError. The lesson's own game stays as it was."""
        cursor = self.game.cursor
        try:
            for move in moves:
                self.game.play(move)
            return self.game.position.hole
        finally:
            self.game.seek(cursor)

    def play(self, *moves: str) -> None:
        if not self.board.shown.acting:
            return
        try:
            outcome = self._after(moves)
        except ValueError as error:
            self.refuse(str(error))
            return
        if not self.lesson.same(outcome, self._after(self.step.moves)):
            self.board.pick_up(None)
            self.refuse(self.step.wrong)
            return
        for move in moves:
            self.game.play(move)
        self._others = list(self.step.then)
        self.forget_note()
        if not self.waiting:
            self._advance()

    def _advance(self) -> None:
        self.number += 1
        self.focus, self._waited = None, 0
        self.forget_note()

    def update(self, seconds: float) -> bool:
        if self.waiting and self.app.top is self:
            self._waited += seconds
            if self._waited > self.board.bot_pause:
                self.game.play(self._others.pop(0))
                self._waited, self.stale = 0, True
                if not self.waiting:
                    self._advance()
        return super().update(seconds)

    def _finish(self) -> None:
        self.app.go.after_lesson(self)

    def open_menu(self) -> None:
        self.app.open(Menu(self.app, [], Action("Leave the lesson", self._finish)))
