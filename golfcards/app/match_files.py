"""Exporting a match to a file, and opening one."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from golfcards.app.controls import Action
from golfcards.app.dialogs.files import FileDialog
from golfcards.app.dialogs.message import dismiss
from golfcards.core.game import Game
from golfcards.storage.matches import export_match, export_name, open_match, read_match, with_suffix

if TYPE_CHECKING:
    from golfcards.app.app import App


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
        self._offer(game)

    def paste(self) -> None:
        try:
            game = read_match(pygame.scrap.get_text())
        except (ValueError, pygame.error) as error:
            self._app.go.say("That is not a board or a match", f"The pasted text can't be opened. {error}")
            return
        self._offer(game)

    def _offer(self, game: Game) -> None:
        go = self._app.go
        if not self._app.store.gives_away_daily(game, date.today().isoformat()):
            self._show(game)
            return
        go.say(
            "Play today’s round first?",
            "This is somebody else’s go at it. Once you have seen its cards, your own counts as assisted.",
            Action("Open it anyway", partial(self._show, game)),
            Action("Play my round", go.daily, primary=True),
        )

    def _show(self, game: Game) -> None:
        app = self._app
        if game.seat_to_move is None:
            app.go.replay(game)
            return
        game = app.store.adopt(game)
        if game.details.practice:
            app.go.start_practice(game)
            app.announce("This is practice: it does not join your record")
        else:
            app.go.start(game)

    def export(self, game: Game) -> None:
        self._app.open(FileDialog(self._app, "Export", export_name(game), partial(self._export, game)))

    def _export(self, game: Game, path: Path, overwrite: bool = False) -> None:
        try:
            path = with_suffix(path)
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
