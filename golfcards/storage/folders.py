"""Finds the data folder, and the folders that the file dialogs offer."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from golfcards.core.messages import Text, Words


def _override() -> Path | None:
    home = os.environ.get("GOLFCARDS_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    return _override() or platformdirs.user_data_path("golfcards", appauthor=False)


def export_folder() -> Path:
    """The folder in which the file dialogs start."""
    choices = (_override(), platformdirs.user_documents_path(), Path.home())
    return next((folder for folder in choices if folder and os.path.isdir(folder)), Path.cwd())


def _drives() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()  # Asking each drive could wait for a network.
        return [Path(f"{chr(ord('A') + bit)}:/") for bit in range(26) if present >> bit & 1]
    found, user = [Path("/")], Path.home().name
    for parent in ("/Volumes", f"/media/{user}", f"/run/media/{user}", "/mnt"):
        with suppress(OSError):
            found += sorted(filter(os.path.ismount, Path(parent).iterdir()))
    return found


def places() -> list[tuple[Words, Path]]:
    """The shortcuts of our file dialog, each with its label: the usual folders, and every drive."""
    usual = (
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
    )
    named: dict[Path, Words] = {path: path.name for path in usual if os.path.isdir(path)}
    named[Path.home()] = Text("Home folder")
    named |= {path: path.name or str(path) for path in _drives()}
    return [(name, path) for path, name in named.items()]
