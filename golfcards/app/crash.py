"""What the player gets when a bug of ours raises an exception."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from golfcards.app.controls import Action
from golfcards.app.dialogs.message import Message
from golfcards.app.screen import Screen
from golfcards.app.tables.match import MatchTable
from golfcards.storage.matches import slot_of

if TYPE_CHECKING:
    from golfcards.app.app import App


class BareFelt(Screen):
    """It shows no match, so no match can make it fail."""

    def arrange(self) -> None:
        pass


class CrashMessage(Message):
    def __init__(self, app: "App", log: Path | None) -> None:
        store = app.store
        tables = [screen for screen in app.screens if isinstance(screen, MatchTable) and screen.stored]
        # Away from a table, the fault may lie with the match that the home screen offers first.
        suspects = [slot_of(table.game) for table in tables] or list(store.matches)[-1:]
        text = "That is a fault of ours. " + (
            "Your game could not be saved." if store.trouble else "Your game is saved."
        )
        text += f"\n\nThe details are in {log}" if log else ""
        actions = [Action("Home", app.go.home, primary=True)]
        if suspects and suspects[0] in store.matches:
            text += "\n\nIf it happens again and again, set the match aside. Its file is kept."
            actions.insert(0, Action("Set the match aside", partial(self._set_aside, suspects[0])))
        super().__init__(app, "Something went wrong", text, actions)

    def _set_aside(self, slot: str) -> None:
        kept = self.app.store.set_aside(slot)
        self.app.go.home()
        self.app.announce(f"The match is kept as {kept.name}")

    def on_escape(self) -> None:
        self.app.go.home()
