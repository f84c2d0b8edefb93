"""The dialog in which a friend's code is typed or pasted."""

from collections.abc import Callable
from functools import partial

from golfcards.app.platform import clipboard
from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, Dialog
from golfcards.app.widgets.controls import Entry
from golfcards.core.errors import why
from golfcards.core.game import Game
from golfcards.core.messages import Text, Words
from golfcards.core.text import one_line
from golfcards.session.sharing.code import match_in
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT, _LONGEST = 600, 250, 2000


class CodeDialog(Dialog):
    """A dialog that asks for the code with which a friend shares their deals.

    It calls `invite` with the match that the code describes.
    """

    def __init__(self, stage: Stage, invite: Callable[[Game], None]) -> None:
        super().__init__(stage)
        self._invite = invite
        self.text, self.focus = "", "code"
        self._fault: Words = ""

    def arrange(self) -> None:
        inner = _WIDTH - 2 * MARGIN
        self.sheet(_WIDTH, _HEIGHT, Text("Play a friend’s code"))
        words = Text("Type the code, or paste their whole message. You get the same cards, unseen.")
        room = self.px(inner)
        self.canvas.caption(
            words, theme.BODY - 1, theme.INK, False, room, midleft=self.point(MARGIN, TOP + 8)
        )
        rect, typed = self.at(MARGIN, TOP + 30, inner, 34), partial(self.set, "text")
        self.controls.append(
            Entry("code", self.text, rect, typed, self._accept, _LONGEST, name=Text("Your friend’s code"))
        )
        height, place = self.px(_HEIGHT - FOOT - TOP - 68), self.point(MARGIN, TOP + 72)
        self.canvas.paragraph(self._fault, room, theme.SMALL + 1, theme.RED, height, topleft=place)
        go_on = Action("go on", Text("Go on"), self._accept, primary=True)
        self.foot(
            [Action("cancel", Text("Cancel"), self.close), go_on],
            [Action("paste", Text("Paste"), self._paste)],
        )

    def _paste(self) -> None:
        try:
            pasted = clipboard.paste()
        except ValueError as error:
            self.set("_fault", why(error))
            return
        self.set("text", one_line(pasted.strip())[:_LONGEST])
        self._find_code_in(pasted)  # The code may come after all that the field holds.

    def _accept(self) -> None:
        self._find_code_in(self.text)

    def _find_code_in(self, text: str) -> None:
        try:
            game = match_in(text)
        except ValueError as error:
            self.set("_fault", why(error))
            return
        self.close()
        self._invite(game)
