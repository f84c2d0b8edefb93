"""What the player gets when a bug of ours raises an exception."""

from functools import partial
from pathlib import Path

from golfcards.app.screen import Screen, Stage
from golfcards.app.screens.dialogs.message import Message
from golfcards.app.screens.routes import Routes
from golfcards.app.screens.tables.match import MatchTable
from golfcards.storage.matches import slot_of
from golfcards.storage.store import Store
from golfcards.table.action import Action


class BareFelt(Screen):
    """It shows no match, so no match can make it fail."""

    def arrange(self) -> None:
        pass


class CrashMessage(Message):
    def __init__(self, stage: Stage, go: Routes, store: Store, log: Path | None) -> None:
        self.go, self._store = go, store
        tables = [screen for screen in stage.screens if isinstance(screen, MatchTable) and screen.stored]
        # Away from a table, the fault may lie with the match that the home screen offers first.
        suspects = [slot_of(table.game) for table in tables] or list(store.saves.matches)[-1:]
        text = "That is a fault of ours. " + (
            "Your game could not be saved." if store.trouble else "Your game is saved."
        )
        text += f"\n\nThe details are in {log}" if log else ""
        actions = [Action("home", "Home", go.home, primary=True)]
        if suspects and suspects[0] in store.saves.matches:
            text += "\n\nIf it happens again and again, set the match aside. Its file is kept."
            actions.insert(
                0, Action("set the match aside", "Set the match aside", partial(self._set_aside, suspects[0]))
            )
        super().__init__(stage, "Something went wrong", text, actions)

    def _set_aside(self, slot: str) -> None:
        kept = self._store.saves.set_aside(slot)
        self.go.home()
        self.stage.announce(f"The match is kept as {kept.name}")

    def on_escape(self) -> None:
        self.go.home()
