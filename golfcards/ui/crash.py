"""What the player gets when a bug of ours raises an exception."""

import sys
import tempfile
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from golfcards import __version__
from golfcards.session.setup import timestamp
from golfcards.storage.matches import slot_of
from golfcards.ui.boards.board import Action
from golfcards.ui.dialogs.message import Message
from golfcards.ui.screen import Screen
from golfcards.ui.tables.match import MatchTable

if TYPE_CHECKING:
    from golfcards.ui.app import App

_LONGEST_LOG = 2**20


def write_log(folder: Path) -> Path | None:
    """Logs the exception being handled, in the data folder or failing that with the temporary files."""
    report = f"{timestamp()} Golf Cards {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n"
    report += traceback.format_exc()
    print(report, file=sys.stderr)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / "errors.log"
        with path.open(
            "w" if path.exists() and path.stat().st_size > _LONGEST_LOG else "a",
            encoding="utf-8",
            errors="replace",
        ) as log:
            log.write(report + "\n")
        return path
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("wb", prefix="golfcards-", suffix=".log", delete=False) as spare,
    ):
        spare.write(report.encode(errors="replace"))
        return Path(spare.name)
    return None


class BareFelt(Screen):
    """It shows no match, so no match can make it fail."""

    def arrange(self) -> None:
        pass


class CrashMessage(Message):
    def __init__(self, app: "App", log: Path | None) -> None:
        store = app.store
        tables = [screen for screen in app.screens if isinstance(screen, MatchTable) and not screen.practice]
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
