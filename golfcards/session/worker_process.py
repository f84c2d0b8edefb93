"""The window's end of the worker. multiprocessing would cost a second process, to track its resources."""

import os
import pickle
import sys
import threading
from collections import deque
from contextlib import suppress

from golfcards.session import worker


class WorkerProcess:
    def __init__(self) -> None:
        """Raises OSError."""
        import subprocess  # Not needed for the first frame.

        arguments = [worker.FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", worker.__name__]
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.messages: deque[worker.Reply | None] = deque()  # None is a sign of life
        self._reader = threading.Thread(target=self._read, daemon=True)  # Windows can't poll a pipe.
        self._reader.start()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self.messages.append(pickle.load(replies))

    @property
    def has_ended(self) -> bool:
        return not (self._reader.is_alive() or self.messages)

    def send(self, job: object) -> None:
        """Raises OSError."""
        assert self._process.stdin
        worker.send(self._process.stdin, pickle.dumps(job))

    def kill(self) -> None:
        assert self._process.stdin
        self._process.kill()
        with suppress(OSError):
            self._process.stdin.close()
        threading.Thread(target=self._process.wait, daemon=True).start()  # It takes a frame to die.
