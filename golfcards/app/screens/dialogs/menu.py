"""The menu of a table, or of Home."""

from collections.abc import Sequence

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.screens.dialogs.message import dismiss
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button
from golfcards.core.messages import Text
from golfcards.table.action import Action

_NARROWEST, _ROW = 252, 42  # units, for a button


class Menu(Dialog):
    """The menu dialog: a column of buttons for Back, the given `actions`, Settings, `way_out` and Quit.

    `way_out` is the button that leaves the card table. It is None in the home screen's menu.
    """

    def __init__(self, stage: Stage, go: Routes, actions: Sequence[Action], way_out: Action | None) -> None:
        super().__init__(stage)
        self._actions = [
            dismiss("back", Text("Back to the table") if way_out else Text("Back"), primary=True),
            *actions,
            Action("settings", Text("Settings"), go.settings),
            *filter(None, [way_out]),
            Action("quit", Text("Quit"), go.quit),
        ]

    def arrange(self) -> None:
        width = self.button_width(*(each.label for each in self._actions), least=_NARROWEST)
        self.sheet(width + 2 * MARGIN, TOP + len(self._actions) * _ROW + 16, Text("Menu"))
        for row, each in enumerate(map(self.closing, self._actions)):
            rect = self.at(MARGIN, TOP + row * _ROW, width, _ROW - 7)
            self.controls.append(
                Button(each.key, each.label, rect, each.action, "primary" if each.primary else "paper")
            )
