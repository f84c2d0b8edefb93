"""Shows the system's own file dialog. It runs in a worker, so that the window stays alive meanwhile."""

import os
import sys
import time
from typing import NamedTuple

_AT_ONCE = 0.7  # seconds. A dialog that gives up sooner has not been seen by anybody.
_CANCELLED_ON_MACOS = "(-128)"


class Answer(NamedTuple):
    was_shown: bool
    path: str = ""  # empty if the player cancelled


def _undo_frozen_environment() -> None:
    """The dialog is another program, which must not load our copies of the system's libraries."""
    if getattr(sys, "frozen", False):
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")


def ask(title: str, folder: str, suffixes: tuple[str, ...], name_to_save: str) -> Answer:
    _undo_frozen_environment()
    started, kinds = time.monotonic(), {"Golf Cards": [f"*{each}" for each in suffixes]}
    try:
        import crossfiledialog  # It fails where the system has no dialog.

        if not name_to_save:
            path = crossfiledialog.open_file(title, folder, kinds)
        elif sys.platform == "win32":  # Elsewhere the library can't suggest a name.
            path = crossfiledialog.save_file(title, folder, kinds, name_to_save)
        else:
            path = crossfiledialog.save_file(title, folder)
    except Exception as error:  # Each system's part of the library fails in its own way.
        return Answer(_CANCELLED_ON_MACOS in str(error))
    return Answer(bool(path) or time.monotonic() - started > _AT_ONCE, path or "")
