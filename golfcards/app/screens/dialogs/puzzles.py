"""The dialog in which the player chooses a game's puzzles, and sees their rating in each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, Dialog
from golfcards.app.widgets.controls import Button, Stepper
from golfcards.core.messages import Text
from golfcards.core.phrases import dotted
from golfcards.core.spec import GameSpec
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _PITCH, _THEME, _BUTTON, _GAP = 720, 66, 250, 110, 10  # units


class Row(NamedTuple):
    """The player's standing in one game's puzzles."""

    spec: GameSpec
    rating: int
    solved: int
    total: int  # in the book


class PuzzlesDialog(Dialog):
    """Lists the games that have puzzles. `prepare` is called in each frame, and may add a game to `rows`."""

    def __init__(
        self,
        stage: Stage,
        rows: Callable[[], Sequence[Row]],
        prepare: Callable[[], None],
        serve: Callable[[str, str | None], None],
    ) -> None:
        super().__init__(stage)
        self._read_rows, self._prepare, self._serve = rows, prepare, serve
        self._rows = rows()
        self._themes: dict[str, str | None] = {}  # by game
        self.focus = ("solve", self._rows[0].spec.name) if self._rows else None

    def update(self, seconds: float) -> bool:
        if self.stage.top is self:
            self._prepare()
            if (rows := self._read_rows()) != self._rows:
                self._rows, self.stale = rows, True
        return False

    def arrange(self) -> None:
        self.sheet(_WIDTH, TOP + len(self._rows) * _PITCH + FOOT, Text("Puzzles"))
        for at, row in enumerate(self._rows):
            self._lay_row(row, TOP + at * _PITCH)
        self.foot([Action("close", Text("Close"), self.close)])

    def _lay_row(self, row: Row, top: float) -> None:
        name, canvas = row.spec.name, self.canvas
        button_x = _WIDTH - MARGIN - _BUTTON
        theme_x = button_x - _GAP - _THEME
        room = self.px(theme_x - MARGIN - _GAP)
        canvas.box(self.at(MARGIN, top, _WIDTH - 2 * MARGIN, 1), theme.RULED)
        canvas.text(
            row.spec.title, theme.BODY + 2, bold=True, width=room, midleft=self.point(MARGIN, top + 22)
        )
        if row.total:
            solved = Text("{solved} of {total} solved", solved=row.solved, total=row.total)
            standing = dotted(Text("Rating {rating}", rating=row.rating), solved)
            canvas.text(
                standing, theme.BODY - 1, theme.PENCIL, width=room, midleft=self.point(MARGIN, top + 46)
            )
            chosen = self._themes.get(name)
            label = row.spec.puzzles.THEMES[chosen].title if chosen else Text("All themes")
            rect, step = self.at(theme_x, top + 16, _THEME, 34), partial(self._step_theme, row.spec)
            purpose = Text("Theme in {game}", game=row.spec.title)
            self.controls.append(Stepper(("theme", name), label, rect, step, name=purpose))
        rect, serve = (
            self.at(button_x, top + 16, _BUTTON, 34),
            partial(self._serve, name, self._themes.get(name)),
        )
        purpose = Text("Solve puzzles in {game}", game=row.spec.title)
        self.controls.append(Button(("solve", name), Text("Solve"), rect, serve, "primary", purpose=purpose))

    def _step_theme(self, spec: GameSpec, by: int) -> None:
        themes = [None, *spec.puzzles.THEMES]
        self._themes[spec.name] = themes[(themes.index(self._themes.get(spec.name)) + by) % len(themes)]
        self.stale = True
