"""Choosing a match file to open, or a place to export one. pygame-gui's own dialog needs a mouse."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from golfcards.app.controls import Button, Entry
from golfcards.app.dialogs.dialog import MARGIN, TOP, Dialog
from golfcards.app.screen import Stage
from golfcards.core.text import printable
from golfcards.storage.folders import export_folder
from golfcards.storage.matches import BOARD_SUFFIXES, SUFFIX
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _HEIGHT, _LISTED = 680, 540, 9


class FileDialog(Dialog):
    def __init__(self, stage: Stage, verb: str, name: str, on_choice: Callable[[Path], None]) -> None:
        super().__init__(stage)
        self._verb, self._on_choice = verb, on_choice
        self.name = name
        self._suffixes = (SUFFIX,) if name else (SUFFIX, *BOARD_SUFFIXES)
        self._enter(export_folder())

    def _enter(self, folder: Path) -> None:
        self.folder, self.page, self.stale = folder, 0, True
        listed = []
        with suppress(OSError):
            listed = [path for path in self.folder.iterdir() if not path.name.startswith(".")]
        matches = sorted(
            path for path in listed if path.suffix.lower() in self._suffixes and os.path.isfile(path)
        )
        self._entries = matches + sorted(filter(os.path.isdir, listed))

    def arrange(self) -> None:
        self.sheet(_WIDTH, _HEIGHT, f"{self._verb} a match")
        width, entries = _WIDTH - 2 * MARGIN, self._entries
        self.controls.append(
            Button("up", "↑ Up", self.at(MARGIN, TOP, 70, 30), partial(self._pick, self.folder.parent))
        )
        where = printable(str(self.folder))
        where = where if len(where) <= 80 else "…" + where[-79:]
        self.canvas.text(
            where, colour=theme.PENCIL, width=self.px(width - 82), midleft=self.point(MARGIN + 82, TOP + 15)
        )
        self.canvas.box(self.at(MARGIN, TOP + 38, width, _LISTED * 34 + 10), theme.BAND, 8)
        for row, path in enumerate(entries[self.page * _LISTED :][:_LISTED]):
            y, is_folder = TOP + 45 + row * 34, os.path.isdir(path)
            # A name is drawn as text: a button would look it up as a phrase.
            name = printable(path.name) + (os.sep if is_folder else "")
            self.canvas.text(
                name, bold=is_folder, width=self.px(width - 120), midleft=self.point(MARGIN + 12, y + 15)
            )
            rect = self.at(_WIDTH - MARGIN - 96, y + 1, 88, 28)
            self.controls.append(
                Button(("row", row), "Go in" if is_folder else "Choose", rect, partial(self._pick, path))
            )
        if not entries:
            self.canvas.text(
                "No matches or folders here.", colour=theme.PENCIL, center=self.point(_WIDTH / 2, 250)
            )
        self.canvas.text("Name or path", midleft=self.point(MARGIN, _HEIGHT - 91))
        rect = self.at(MARGIN + 110, _HEIGHT - 106, width - 110, 30)
        self.controls.append(Entry("name", self.name, rect, partial(self.set, "name"), self._accept, 1000))
        self.pager(
            "page",
            self.at(MARGIN, _HEIGHT - 54, 170, 34),
            self.page,
            -(-len(entries) // _LISTED),
            partial(self.set, "page"),
        )
        self.foot(
            [Action("cancel", "Cancel", self.close), Action("accept", self._verb, self._accept, primary=True)]
        )

    def _pick(self, path: Path) -> None:
        if os.path.isdir(path):
            self._enter(path)
        else:
            self._on_choice(path)

    def _accept(self) -> None:
        if self.name.strip():
            self._pick(self.folder / os.path.expanduser(self.name.strip().strip('"')))
        else:
            self.set("focus", "name")
