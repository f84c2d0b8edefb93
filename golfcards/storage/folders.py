"""Where the player's files are."""

import os
from pathlib import Path

import platformdirs


def _override() -> Path | None:
    home = os.environ.get("GOLFCARDS_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    return _override() or platformdirs.user_data_path("golfcards", appauthor=False)


def export_folder() -> Path:
    """Where the file dialogs start."""
    choices = (_override(), platformdirs.user_documents_path(), Path.home())
    return next((folder for folder in choices if folder and os.path.isdir(folder)), Path.cwd())
