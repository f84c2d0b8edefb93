"""Runs one slow job at a time in another process. In a thread it would make the window stutter."""

import os
import signal
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Job = Callable[[], Any]


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window decides when to stop.
    if hasattr(os, "nice"):
        os.nice(5)  # On a busy machine the window comes first.
    try:
        while True:
            job = pipe.recv()
            try:
                answer: tuple[Any, str | None] = job(), None
            except Exception:
                answer = None, traceback.format_exc()
            pipe.send(answer)
    except (EOFError, OSError):  # The window has gone.
        return


class Thinker:
    def __init__(self, use_process: bool = True) -> None:
        self._use_process = use_process
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._asked: tuple[Job, Callable[[Any], None]] | None = None

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def ask(self, job: Job, on_answer: Callable[[Any], None]) -> None:
        """Replaces any job in hand. The job must be picklable."""
        self.cancel()
        self._asked = job, on_answer
        if self._use_process:
            try:
                self._worker = self._worker or self._start()
                self._worker[1].send(job)
            except OSError:
                self._stop()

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
            if not self._worker[1].poll():
                return
            answer, failure = self._worker[1].recv()
        except (EOFError, OSError):
            self._stop()
            return
        self._asked = None
        if failure:
            raise RuntimeError(f"A background job failed:\n{failure}")
        on_answer(answer)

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
