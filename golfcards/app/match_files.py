"""Exporting a match to a file, and opening one."""

from datetime import date
from functools import partial
from pathlib import Path

import pygame

from golfcards.app.dialogs.files import FileDialog
from golfcards.app.dialogs.message import dismiss, say
from golfcards.app.routes import Routes
from golfcards.app.screen import Stage
from golfcards.core.game import Game
from golfcards.storage.matches import export_match, export_name, open_match, read_match, with_suffix
from golfcards.storage.store import Store
from golfcards.table.action import Action


class MatchFiles:
    def __init__(self, stage: Stage, go: Routes, store: Store) -> None:
        self._stage, self.go, self._store = stage, go, store

    def choose(self) -> None:
        self._stage.open(FileDialog(self._stage, "Open", "", self.open))

    def open(self, path: Path) -> None:
        try:
            game = open_match(path)
        except ValueError as error:
            say(self._stage, "That is not a match", str(error))
            return
        self._close_file_dialog()
        self._offer(game)

    def paste(self) -> None:
        try:
            game = read_match(pygame.scrap.get_text())
        except (ValueError, pygame.error) as error:
            say(self._stage, "That is not a board or a match", f"The pasted text can't be opened. {error}")
            return
        self._offer(game)

    def _offer(self, game: Game) -> None:
        if not self._store.gives_away_daily(game, date.today().isoformat()):
            self._show(game)
            return
        say(
            self._stage,
            "Play today’s round first?",
            "This is somebody else’s go at it. Once you have seen its cards, your own counts as assisted.",
            Action("open it anyway", "Open it anyway", partial(self._show, game)),
            Action("play my round", "Play my round", self.go.daily, primary=True),
        )

    def _show(self, game: Game) -> None:
        if game.seat_to_move is None:
            self.go.replay(game)
            return
        game = self._store.adopt(game)
        if game.details.practice:
            self.go.start_practice(game)
            self._stage.announce("This is practice: it does not join your record")
        else:
            self.go.start(game)

    def export(self, game: Game) -> None:
        self._stage.open(FileDialog(self._stage, "Export", export_name(game), partial(self._export, game)))

    def _export(self, game: Game, path: Path, overwrite: bool = False) -> None:
        try:
            path = with_suffix(path)
            if path.exists() and not overwrite:
                again = Action("replace", "Replace", partial(self._export, game, path, True))
                say(
                    self._stage,
                    "Replace the file?",
                    f"{path.name} is there already.",
                    dismiss("cancel", "Cancel", True),
                    again,
                )
                return
            export_match(game, path)
        except (OSError, ValueError) as error:
            say(
                self._stage,
                "The match was not exported",
                f"{path}: {getattr(error, 'strerror', None) or error}.",
            )
            return
        self._close_file_dialog()
        say(self._stage, "Exported", f"The match is in {path}")

    def _close_file_dialog(self) -> None:
        if isinstance(self._stage.top, FileDialog):
            self._stage.top.close()
