"""The menu of a table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from golfcards.app.controls import Action, Button
from golfcards.app.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.dialogs.message import dismiss

if TYPE_CHECKING:
    from golfcards.app.app import App

_WIDTH, _ROW = 300, 42


class Menu(Dialog):
    def __init__(self, app: "App", actions: Sequence[Action], way_out: Action) -> None:
        super().__init__(app)
        always = [Action("Settings", app.go.settings), way_out, Action("Quit", app.go.quit)]
        self._actions = [dismiss("Back to the table", primary=True), *actions, *always]

    def arrange(self) -> None:
        self.sheet(_WIDTH, TOP + len(self._actions) * _ROW + 16, "Menu")
        for row, each in enumerate(map(self.closing, self._actions)):
            rect = self.at(MARGIN, TOP + row * _ROW, _WIDTH - 2 * MARGIN, _ROW - 7)
            self.controls.append(
                Button(each.label, rect, each.action, "primary" if each.primary else "paper")
            )
