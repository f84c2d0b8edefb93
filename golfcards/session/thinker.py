"""Runs one slow job at a time in another process. In a thread it would make the window stutter."""

import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Job = Callable[[], Any]

_HEARTBEAT = 0.25  # seconds between a busy worker's signs of life
_PATIENCE = 4.0  # seconds without one, after which the worker is replaced
_LONGEST_GAP = 0.25  # seconds; a longer one between two polls means that we were stopped ourselves


def _beat(pipe: "Connection", done: threading.Event) -> None:
    """Sends None until the job is done, so that a slow job is not taken for a worker that has stopped."""
    with suppress(OSError):
        while not done.wait(_HEARTBEAT):
            pipe.send(None)


def _work(pipe: "Connection", pickled_job: bytes) -> tuple[Any, str | None]:
    """The job's answer, or else its traceback."""
    done = threading.Event()
    heart = threading.Thread(target=_beat, args=(pipe, done))
    heart.start()
    try:
        return pickle.loads(pickled_job)(), None  # Loading it imports the bots, which is slow too.
    except Exception:
        return None, traceback.format_exc()
    finally:
        done.set()
        heart.join()


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window decides when to stop.
    if hasattr(os, "nice"):
        os.nice(5)  # On a busy machine the window comes first.
    try:
        while True:
            pipe.send(_work(pipe, pipe.recv_bytes()))
    except (EOFError, OSError):  # The window has gone.
        return


class Thinker:
    def __init__(self, use_process: bool = True, patience: float = _PATIENCE) -> None:
        self._use_process = use_process
        self._first_patience = self._patience = patience
        self._silence = self._last_poll = 0.0
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._asked: tuple[Job, Callable[[Any], None]] | None = None

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def ask(self, job: Job, on_answer: Callable[[Any], None]) -> None:
        """Replaces any job in hand. The job must be picklable."""
        self.cancel()
        self._asked = job, on_answer
        self._patience = self._first_patience
        if self._use_process:
            self._send(job)

    def _send(self, job: Job) -> None:
        try:
            self._worker = self._worker or self._start()
            self._worker[1].send(job)
        except OSError:
            self._stop()
        self._silence, self._last_poll = 0, time.monotonic()

    @staticmethod
    def _start() -> "tuple[BaseProcess, Connection]":
        import multiprocessing  # Not needed for the first frame.

        context = multiprocessing.get_context("spawn")  # Forking a program with a window is unsafe.
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        return process, ours

    def poll(self) -> None:
        """Delivers the answer if it is ready. Without a worker, the job is done here and now."""
        if self._asked is None:
            return
        job, on_answer = self._asked
        if self._worker is None:
            self._asked = None
            on_answer(job())
            return
        try:
            reply = self._receive(self._worker[1])
        except (EOFError, OSError):
            self._stop()
            return
        if reply is None:
            self._replace_if_silent(job)
            return
        answer, failure = reply
        self._asked = None
        if failure:
            raise RuntimeError(f"A background job failed:\n{failure}")
        on_answer(answer)

    def _receive(self, pipe: "Connection") -> tuple[Any, str | None] | None:
        while pipe.poll():
            self._silence = 0
            reply: tuple[Any, str | None] | None = pipe.recv()
            if reply is not None:
                return reply
        return None

    def _replace_if_silent(self, job: Job) -> None:
        now = time.monotonic()
        self._silence += min(now - self._last_poll, _LONGEST_GAP)
        self._last_poll = now
        if self._silence > self._patience:
            self._patience *= 2  # On a very slow machine, starting may be what takes so long.
            self._stop()
            self._send(job)

    def cancel(self) -> None:
        if self._asked:
            self._asked = None
            self._stop()

    def close(self) -> None:
        self._asked = None
        self._stop()

    def _stop(self) -> None:
        if self._worker:
            (process, pipe), self._worker = self._worker, None
            process.kill()
            process.join()
            pipe.close()
