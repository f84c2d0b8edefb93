"""A dialog that tells the player something, or asks a question."""

from collections.abc import Sequence

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, WIDEST, Dialog
from golfcards.core.messages import Text, Words, shown
from golfcards.core.text import printable
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _WIDTH_FOR_LONG_TEXT, _TALLEST_TEXT = 520, 740, 440  # units
_LONGEST_TEXT = 2000  # characters


def dismiss(key: str, label: Words, primary: bool = False) -> Action:
    """A button that only closes its dialog."""
    return Action(key, label, lambda: None, primary)


class Message(Dialog):
    """A title, a text and a row of buttons. Each button closes it, and by default there is only OK."""

    longest: int | None = _LONGEST_TEXT
    crowded_size = theme.SMALL  # of the type, for a long text

    def __init__(self, stage: Stage, title: Words, text: Words, actions: Sequence[Action] = ()) -> None:
        super().__init__(stage)
        self.title, self.text = title, text
        self.actions = actions or [dismiss("ok", Text("OK"), primary=True)]

    def arrange(self) -> None:
        text = "\n".join(map(printable, shown(self.text)[: self.longest].split("\n")))
        for least, size in ((_WIDTH, theme.BODY), (_WIDTH_FOR_LONG_TEXT, self.crowded_size)):
            width = min(max(least, self.width_for_foot(self.actions)), WIDEST)
            height = self.text_height(text, size, width - 2 * MARGIN)
            if height < _TALLEST_TEXT:
                break
        self.sheet(width, TOP + height + FOOT + 8, self.title)
        self.canvas.paragraph(text, self.px(width - 2 * MARGIN), size, topleft=self.point(MARGIN, TOP - 4))
        self.foot(list(map(self.closing, self.actions)))


class WholeMessage(Message):
    """A message for large text, in which dialogs scroll: however long, it is neither cut nor set smaller."""

    longest, crowded_size = None, theme.BODY


def say(stage: Stage, title: Words, text: Words, *actions: Action) -> None:
    """Opens a message over the screen on show, with these buttons or else with OK."""
    stage.open(Message(stage, title, text, actions))
