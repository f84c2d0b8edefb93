"""The menu of a table, or of Home."""

from collections.abc import Sequence

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.screens.dialogs.message import dismiss
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button
from golfcards.table.action import Action

_WIDTH, _ROW = 300, 42


class Menu(Dialog):
    def __init__(self, stage: Stage, go: Routes, actions: Sequence[Action], way_out: Action | None) -> None:
        """`way_out` leaves the table."""
        super().__init__(stage)
        self._actions = [
            dismiss("back", "Back to the table" if way_out else "Back", primary=True),
            *actions,
            Action("settings", "Settings", go.settings),
            *filter(None, [way_out]),
            Action("quit", "Quit", go.quit),
        ]

    def arrange(self) -> None:
        self.sheet(_WIDTH, TOP + len(self._actions) * _ROW + 16, "Menu")
        for row, each in enumerate(map(self.closing, self._actions)):
            rect = self.at(MARGIN, TOP + row * _ROW, _WIDTH - 2 * MARGIN, _ROW - 7)
            self.controls.append(
                Button(each.key, each.label, rect, each.action, "primary" if each.primary else "paper")
            )
