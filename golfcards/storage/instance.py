"""One window to a data folder. A second start hands its request to the first, and ends."""

import json
import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from golfcards.storage import files

_PATIENCE = 4.0  # seconds; the first window may itself be starting


class AlreadyRunning(OSError):
    pass


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._mail = folder / "request.json"
        self._lock: sqlite3.Connection | None = None

    def acquire(self) -> None:
        """Raises AlreadyRunning, or another OSError if the folder cannot be written."""
        if self._lock:
            return
        path = self._folder / "lock"
        self._folder.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.stat().st_size or not os.access(path, os.W_OK):
            path.write_bytes(b"")
        # SQLite knows each system's file locks, and the system frees them however the process ends.
        try:
            lock = sqlite3.connect(path, timeout=0.1, isolation_level=None)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise AlreadyRunning("Another Golf Cards window has the folder") from None
            raise OSError(str(error)) from None
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def claim(self, request: dict[str, Any]) -> bool:
        """True if this process may open the window; False once another has taken the request.

        Raises AlreadyRunning if another holds the folder and does not answer.
        """
        deadline, sent = time.monotonic() + _PATIENCE, False
        while True:
            try:
                self.acquire()
            except AlreadyRunning:
                if sent and not self._mail.exists():
                    return False
                if time.monotonic() > deadline:
                    self._clear_mail()
                    raise
                with suppress(OSError):
                    if not sent:
                        files.write_atomically(self._mail, json.dumps(request).encode())
                        sent = True
                continue
            except OSError:  # Play goes on unsaved. Every write asks for the lock again.
                return True
            if sent:
                self._clear_mail()
            return True

    def _clear_mail(self) -> None:
        with suppress(OSError):
            self._mail.unlink()

    def take_request(self) -> dict[str, Any] | None:
        if not self._lock or not os.path.exists(self._mail):
            return None
        request = None
        with suppress(OSError, ValueError):
            text, age = files.read_text(self._mail), time.time() - self._mail.stat().st_mtime
            self._mail.unlink()
            request = files.parse_json(text) if age < 2 * _PATIENCE else None
        return request if isinstance(request, dict) else None
