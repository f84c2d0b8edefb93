"""Exporting a match to a file, and opening one."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from golfcards.rules.game import Game
from golfcards.storage.matches import SUFFIX, export_match, export_name, open_match
from golfcards.ui.controls import Action
from golfcards.ui.dialogs.files import FileDialog
from golfcards.ui.dialogs.message import dismiss

if TYPE_CHECKING:
    from golfcards.ui.app import App


class Exchange:
    def __init__(self, app: "App") -> None:
        self._app = app

    def choose(self) -> None:
        self._app.open(FileDialog(self._app, "Open", "", self.open))

    def open(self, path: Path) -> None:
        try:
            game = open_match(path)
        except ValueError as error:
            self._app.go.say("That is not a match", str(error))
            return
        self._close_file_dialog()
        if game.seat_to_move is None:
            self._app.go.replay(game)
        elif self._app.store.is_recorded(game):
            self._app.go.practise(game)  # Its score is final already.
        else:
            self._app.go.start(game)

    def export(self, game: Game) -> None:
        self._app.open(FileDialog(self._app, "Export", export_name(game), partial(self._export, game)))

    def _export(self, game: Game, path: Path, overwrite: bool = False) -> None:
        try:
            path = path if path.suffix else path.with_suffix(SUFFIX)
            if path.exists() and not overwrite:
                again = Action("Replace", partial(self._export, game, path, True))
                self._app.go.say(
                    "Replace the file?", f"{path.name} is there already.", dismiss("Cancel", True), again
                )
                return
            export_match(game, path)
        except (OSError, ValueError) as error:
            self._app.go.say(
                "The match was not exported", f"{path}: {getattr(error, 'strerror', None) or error}."
            )
            return
        self._close_file_dialog()
        self._app.go.say("Exported", f"The match is in {path}")

    def _close_file_dialog(self) -> None:
        if isinstance(self._app.top, FileDialog):
            self._app.top.close()
