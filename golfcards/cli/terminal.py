"""Detects whether our error output would go unseen, as when the program is started by a double-click."""

import os
import socket
import stat
import sys
from contextlib import suppress
from typing import TextIO

# Where desktops that have no journal send the output of everything that they start.
_DESKTOP_LOGS = ("~/.xsession-errors", "~/.local/share/sddm/xorg-session.log")
_JOURNAL_SOCKET = "/journal/stdout"  # how its address ends


def nobody_reads_stderr() -> bool:
    """Whether our error messages would go unseen, as after a double-click.

    In doubt it is False, since a script must never wait for a dialog.
    """
    if sys.stdout is not None and sys.stdout.isatty() and sys.stdout.name != os.devnull:
        return False  # Whoever silences stderr at a terminal wants no message.
    if sys.stderr is None or getattr(sys.stderr, "name", None) == os.devnull:
        return True
    try:
        return _is_unread_file(sys.stderr) or _is_journal(sys.stderr)
    except (OSError, ValueError):
        return False


def _is_unread_file(stream: TextIO) -> bool:
    status = os.fstat(stream.fileno())
    if not status.st_ino:  # Windows gives pipes and devices no number, so they would all look alike.
        return False
    for name in (os.devnull, *_DESKTOP_LOGS):
        with suppress(OSError):
            if os.path.samestat(status, os.stat(os.path.expanduser(name))):
                return True
    return False


def _is_journal(stream: TextIO) -> bool:
    """Whether the stream goes to systemd's log.

    Being a socket is not proof enough, since some programs capture a child's output through a socket.
    """
    status = os.fstat(stream.fileno())
    if not stat.S_ISSOCK(status.st_mode):
        return False
    if os.environ.get("JOURNAL_STREAM") == f"{status.st_dev}:{status.st_ino}":
        return True
    with socket.socket(fileno=os.dup(stream.fileno())) as connection:
        return str(connection.getpeername()).endswith(_JOURNAL_SOCKET)
