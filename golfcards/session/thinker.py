"""Runs one slow job at a time in another process. In a thread it would make the window stutter."""

import time
from collections.abc import Callable
from typing import Any

from golfcards.session.worker_process import WorkerProcess

Job = Callable[[], Any]

_PATIENCE = 4.0  # seconds without a sign of life, after which the worker is replaced
_LONGEST_GAP = 0.25  # seconds; a longer one between two polls means that we were stopped ourselves


class Thinker:
    def __init__(self, use_process: bool = True, patience: float = _PATIENCE) -> None:
        self._use_process = use_process
        self._first_patience = self._patience = patience
        self._silence = self._last_poll = 0.0
        self._worker: WorkerProcess | None = None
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
            self._worker = self._worker or WorkerProcess()
            self._worker.send(job)
        except OSError:
            self._stop()
        self._silence, self._last_poll = 0, time.monotonic()

    def poll(self) -> None:
        """Delivers the answer if it is ready. Without a worker, the job is done here and now."""
        if self._asked is None:
            return
        job, on_answer = self._asked
        if self._worker is None:
            self._asked = None
            on_answer(job())
            return
        if self._worker.has_ended:
            self._stop()
            return
        reply = self._receive(self._worker)
        if reply is None:
            self._replace_if_silent(job)
            return
        answer, failure = reply
        self._asked = None
        if failure:
            raise RuntimeError(f"A background job failed:\n{failure}")
        on_answer(answer)

    def _receive(self, worker: WorkerProcess) -> tuple[Any, str | None] | None:
        while worker.messages:
            self._silence = 0
            if reply := worker.messages.popleft():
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
            self._worker.kill()
            self._worker = None
