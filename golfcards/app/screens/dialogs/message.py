"""A few words, and a choice of what to do about them."""

from collections.abc import Sequence

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, Dialog
from golfcards.core.messages import Words, shown
from golfcards.core.text import printable
from golfcards.table.action import Action
from golfcards.table.paint import theme

_TALLEST_TEXT = 440  # units


def dismiss(key: str, label: Words, primary: bool = False) -> Action:
    """A button that only closes its dialog."""
    return Action(key, label, lambda: None, primary)


class Message(Dialog):
    def __init__(self, stage: Stage, title: Words, text: Words, actions: Sequence[Action] = ()) -> None:
        super().__init__(stage)
        self.title, self.actions = title, actions or [dismiss("ok", "OK", primary=True)]
        self.text = "\n".join(map(printable, shown(text)[:2000].split("\n")))

    def arrange(self) -> None:
        painter = self.stage.painter
        for width, size in ((520, theme.BODY), (740, theme.SMALL)):
            room = self.px(width - 2 * MARGIN)
            height = painter.text(self.text, size, theme.INK, wrap=room).height / painter.scale
            if height < _TALLEST_TEXT:
                break
        self.sheet(width, TOP + height + FOOT + 8, self.title)
        self.canvas.paragraph(self.text, room, size, topleft=self.point(MARGIN, TOP - 4))
        self.foot(list(map(self.closing, self.actions)))


def say(stage: Stage, title: Words, text: Words, *actions: Action) -> None:
    stage.open(Message(stage, title, text, actions))
