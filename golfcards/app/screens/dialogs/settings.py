"""The settings dialog."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from golfcards.app.screens.dialogs.dialog import FOOT, ROW, TOP, Dialog, Tabs
from golfcards.app.widgets.controls import Picker, Slider, Stepper
from golfcards.core.messages import Text, TextFor
from golfcards.core.options import Choice, Option, Value
from golfcards.storage.settings import GAME_PREFERENCES, PREFERENCES
from golfcards.table.action import Action
from golfcards.table.paint.cards import card_rect
from golfcards.table.paint.theme import FELTS

_TABS = (
    (
        TextFor("settings tab", "Table"),
        ("felt", "back", "four_colour", "large_indices", "animation", "quiet_members", "fullscreen"),
    ),
    (
        TextFor("settings tab", "Play"),
        ("volume", "muted", "bot_pace", "show_par", "show_reachable", "tutor", *GAME_PREFERENCES),
    ),
)
_ROWS = max(len(names) for _, names in _TABS)
_SIDE_BY_SIDE = 4  # values, at most
_SAMPLE = (None, "AS", "7H", "TD", "QC")


class SettingsDialog(Dialog):
    """The settings, above a sample of cards. Each change takes effect, and is stored, at once."""

    tab = 0
    control_width = 280

    def arrange(self) -> None:
        settings, names = self.stage.settings, _TABS[self.tab][1]
        tabs = Tabs([title for title, _ in _TABS], self.tab, partial(self.set, "tab"))
        self.tabbed_sheet(760, TOP + _ROWS * (ROW + 4) + 118 + FOOT, Text("Settings"), tabs)
        for row, name in enumerate(names):
            self.option_row(
                TOP + row * (ROW + 4), PREFERENCES[name], settings.value(name), partial(self._change, name)
            )
        top = TOP + _ROWS * (ROW + 4)
        self.canvas.box(self.at(24, top, 712, 112), FELTS[settings.felt], 8)
        for at, card in enumerate(_SAMPLE):
            self.canvas.card(card, card_rect(self.px(66), center=self.point(220 + at * 80, top + 56)))
        self.foot([Action("done", Text("Done"), self.close, primary=True)])

    def control_for(self, option: Option, choice: Choice, rect: Rect, step: Callable[[int], None]) -> Stepper:
        """The control for a setting: a switch, its few values side by side, or a slider for many."""
        if isinstance(choice.value, bool):
            return super().control_for(option, choice, rect, step)
        labels = tuple(each.label for each in option.choices)
        kind = Picker if len(labels) <= _SIDE_BY_SIDE else Slider
        chosen = option.choices.index(choice)
        return kind(option.name, choice.label, rect, step, labels=labels, chosen=chosen, name=option.title)

    def _change(self, name: str, value: Value) -> None:
        self.stage.change_settings(**{name: value})
        if name in ("volume", "muted"):
            self.stage.sounds.play("place")
