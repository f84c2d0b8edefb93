"""Takes a friend's code, typed or pasted."""

from collections.abc import Callable
from functools import partial

from golfcards.app.platform import clipboard
from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.widgets.controls import Entry
from golfcards.core.game import Game
from golfcards.core.text import one_line
from golfcards.session.sharing.code import match_in
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT, _LONGEST = 600, 250, 2000


class CodeDialog(Dialog):
    def __init__(self, stage: Stage, invite: Callable[[Game], None]) -> None:
        super().__init__(stage)
        self._invite = invite
        self.text, self._fault, self.focus = "", "", "code"

    def arrange(self) -> None:
        inner = _WIDTH - 2 * MARGIN
        self.sheet(_WIDTH, _HEIGHT, "Play a friend’s code")
        words = "Type the code, or paste their whole message. You get the same cards, unseen."
        self.canvas.text(words, theme.BODY - 1, width=self.px(inner), midleft=self.point(MARGIN, TOP + 8))
        rect = self.at(MARGIN, TOP + 30, inner, 34)
        self.controls.append(
            Entry("code", self.text, rect, partial(self.set, "text"), self._accept, _LONGEST)
        )
        place = self.point(MARGIN, TOP + 72)
        self.canvas.paragraph(self._fault, self.px(inner), theme.SMALL + 1, theme.RED, topleft=place)
        self.foot(
            [Action("cancel", "Cancel", self.close), Action("go on", "Go on", self._accept, primary=True)],
            [Action("paste", "Paste", self._paste)],
        )

    def _paste(self) -> None:
        try:
            pasted = clipboard.paste()
        except ValueError as error:
            self.set("_fault", str(error))
            return
        self.set("text", one_line(pasted.strip())[:_LONGEST])
        self._look_in(pasted)  # The code may come after all that the field holds.

    def _accept(self) -> None:
        self._look_in(self.text)

    def _look_in(self, text: str) -> None:
        try:
            game = match_in(text)
        except ValueError as error:
            self.set("_fault", str(error))
            return
        self.close()
        self._invite(game)
