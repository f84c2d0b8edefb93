"""The player's own sets of house rules: use one, remove one, or save the rules in force under a name."""

from collections.abc import Callable
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.screens.dialogs.message import dismiss, say
from golfcards.app.screens.names import checked_name
from golfcards.app.widgets.controls import Button, Entry
from golfcards.core.details import MAX_NAME
from golfcards.core.options import Options, Value
from golfcards.session.setup import Setup
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT, _LISTED, _ROW = 740, 560, 4, 84


class RuleSetsDialog(Dialog):
    def __init__(self, stage: Stage, setup: Setup, use: Callable[[Options], None]) -> None:
        super().__init__(stage)
        self._setup, self._use = setup, use
        self.name, self.page, self._fault, self.focus = "", 0, "", "name"

    @property
    def _saved(self) -> dict[str, dict[str, Value]]:
        return self.stage.settings.rule_sets.get(self._setup.game, {})

    def _store(self, sets: dict[str, dict[str, Value]]) -> None:
        self.stage.change_settings(rule_sets={**self.stage.settings.rule_sets, self._setup.game: sets})

    def arrange(self) -> None:
        self.sheet(_WIDTH, _HEIGHT, "Your own house rules")
        pages = -(-len(self._saved) // _LISTED)
        self.page = min(self.page, max(pages - 1, 0))
        self.canvas.box(self.at(MARGIN, TOP, _WIDTH - 2 * MARGIN, _LISTED * _ROW + 8), theme.BAND, 8)
        for row, name in enumerate(list(self._saved)[self.page * _LISTED :][:_LISTED]):
            self._lay_set(name, TOP + 6 + row * _ROW)
        if not self._saved:
            words = "None yet. Choose the rules in the set-up, and then save them here."
            self.canvas.text(
                words, colour=theme.PENCIL, center=self.point(_WIDTH / 2, TOP + _LISTED * _ROW / 2)
            )
        y = _HEIGHT - 146
        self.canvas.text("Save the rules in force as", midleft=self.point(MARGIN, y + 15))
        self.controls.append(
            Entry(
                "name",
                self.name,
                self.at(MARGIN + 190, y, 300, 30),
                partial(self.set, "name"),
                self._save,
                MAX_NAME,
            )
        )
        self.controls.append(Button("save", "Save", self.at(MARGIN + 500, y, 84, 30), self._save, "primary"))
        self.canvas.text(self._fault, theme.SMALL + 1, theme.RED, midleft=self.point(MARGIN, y + 50))
        self.pager(
            "page", self.at(MARGIN, _HEIGHT - 54, 170, 34), self.page, pages, partial(self.set, "page")
        )
        self.foot([Action("close", "Close", self.close)])

    def _lay_set(self, name: str, y: float) -> None:
        room, options = self.px(_WIDTH - 2 * MARGIN - 24), None
        try:
            options = self._setup.with_rules(self._saved[name]).options
            summary = options.summary(leave_out=("players",))
        except ValueError:
            summary = "This version of Golf Cards does not know these rules."
        self.canvas.text(name, bold=True, width=room - self.px(190), midleft=self.point(MARGIN + 12, y + 14))
        self.canvas.paragraph(
            summary, room, theme.SMALL - 1, theme.PENCIL, topleft=self.point(MARGIN + 12, y + 29)
        )
        right = _WIDTH - MARGIN - 8
        if options:
            use = self.closing(Action("use", "Use", partial(self._use, options)))
            self.controls.append(
                Button(("use", name), use.label, self.at(right - 170, y, 76, 28), use.action, "chosen")
            )
        self.controls.append(
            Button(
                ("remove", name), "Remove", self.at(right - 88, y, 88, 28), partial(self._ask_to_remove, name)
            )
        )

    def _ask_to_remove(self, name: str) -> None:
        rest = {other: rules for other, rules in self._saved.items() if other != name}
        remove = Action("remove", "Remove", partial(self._store, rest))
        say(
            self.stage,
            "Remove these rules?",
            f"“{name}” would be gone for good.",
            remove,
            dismiss("keep", "Keep", True),
        )

    def _save(self) -> None:
        if not self.name.strip():
            self.set("_fault", "Type a name for these rules, such as “Grandma’s”.")
            return
        try:
            name = checked_name(self.name, self.stage.painter, "A set")
        except ValueError as error:
            self.set("_fault", str(error))
            return
        if name in self._saved:
            again = Action("replace", "Replace", partial(self._save_as, name))
            say(
                self.stage,
                "Replace these rules?",
                f"You have a set called “{name}”.",
                again,
                dismiss("keep", "Keep", True),
            )
        else:
            self._save_as(name)

    def _save_as(self, name: str) -> None:
        self._store({**self._saved, name: self._setup.house_rules})
        self.close()
        self.stage.announce(f"Saved as “{name}”")
