"""A few words, and a choice of what to do about them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from golfcards.app.controls import Action
from golfcards.app.dialogs.dialog import FOOT, MARGIN, TOP, Dialog
from golfcards.core.text import printable
from golfcards.table.paint import theme

if TYPE_CHECKING:
    from golfcards.app.app import App

_TALLEST_TEXT = 440  # units


def dismiss(label: str, primary: bool = False) -> Action:
    return Action(label, lambda: None, primary)


class Message(Dialog):
    def __init__(self, app: "App", title: str, text: str, actions: Sequence[Action] = ()) -> None:
        super().__init__(app)
        self.title, self.actions = title, actions or [dismiss("OK", primary=True)]
        self.text = "\n".join(map(printable, text[:2000].split("\n")))

    def arrange(self) -> None:
        painter = self.app.painter
        for width, size in ((520, theme.BODY), (740, theme.SMALL)):
            room = self.px(width - 2 * MARGIN)
            height = painter.text(self.text, size, theme.INK, wrap=room).height / painter.scale
            if height < _TALLEST_TEXT:
                break
        self.sheet(width, TOP + height + FOOT + 8, self.title)
        self.canvas.paragraph(self.text, room, size, topleft=self.point(MARGIN, TOP - 4))
        self.foot(list(map(self.closing, self.actions)))
