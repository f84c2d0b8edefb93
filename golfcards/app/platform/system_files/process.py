"""Runs a file dialog as a child process, and makes sure that it ends when the game does."""

import os
import subprocess
import sys
import threading
from typing import NamedTuple

from golfcards.app.platform.system_files.programs import Program

# Runs its arguments as a command, and kills its whole process group once its input ends. We hold the other
# end of that input, so it ends however the game does, even by SIGKILL.
_WHILE_INPUT_LASTS = 'exec 3<&0; { read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & exec "$@" </dev/null'


class Answer(NamedTuple):
    failed: bool = False
    path: str = ""  # empty if the player cancelled


def _environment() -> dict[str, str]:
    """The environment variables for the process that shows a file dialog: a copy of our own.

    In a packaged build the library path is reset, so that the dialog does not load our bundled libraries.
    """
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


class DialogProcess:
    def __init__(self, program: Program) -> None:
        """Starts the dialog's program. Raises OSError."""
        self.answer: Answer | None = None  # None while the dialog is open
        self._program = program
        on_windows = sys.platform == "win32"  # There the program is ours, and watches the game by itself.
        watcher = [] if on_windows else ["/bin/sh", "-c", _WHILE_INPUT_LASTS, "sh"]
        its_end, our_end = os.pipe()
        self._lifeline = os.fdopen(our_end, "wb")
        with os.fdopen(its_end, "rb") as its_input:
            self._process = subprocess.Popen(
                [*watcher, *program.command],
                stdin=its_input,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=_environment(),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                process_group=None if on_windows else 0,
            )
        threading.Thread(target=self._wait, daemon=True).start()

    def _wait(self) -> None:
        printed, complaint = self._process.communicate()
        status, path = self._process.returncode, os.fsdecode(printed).removesuffix("\n")
        if status == 0 and path:
            self.answer = Answer(path=path)
        else:
            cancelled = status == 1 and self._program.means_cancel(complaint.decode(errors="replace"))
            self.answer = Answer(failed=not cancelled)

    def close(self) -> None:
        self._lifeline.close()
        self._process.kill()
