"""The worker process. It reads pickled jobs from its input, and writes a reply to each on its output."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from typing import IO, Any

FLAG = "--worker"  # tells a frozen program, which has no other entry, to be the worker
_HEARTBEAT = 0.25  # seconds between a busy worker's signs of life

Reply = tuple[Any, str | None]  # a job's answer, or else its traceback


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _beat(replies: IO[bytes], done: threading.Event) -> None:
    """Sends heartbeats until the job is done, so that the window does not think that the worker has hung."""
    while not done.wait(_HEARTBEAT):
        try:
            send(replies, None)
        except OSError:  # The window has gone.
            os._exit(0)


def _work(replies: IO[bytes], pickled_job: bytes) -> Reply:
    done = threading.Event()
    heart = threading.Thread(target=_beat, args=(replies, done))
    heart.start()
    try:
        return pickle.loads(pickled_job)(), None  # Loading it imports the bots, which is slow too.
    except Exception:
        import traceback

        return None, traceback.format_exc()
    finally:
        done.set()
        heart.join()


def serve() -> None:
    """Runs the window's jobs one by one, and ends the process when the window has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window decides when to stop.
    if hasattr(os, "nice"):
        os.nice(5)  # On a busy machine the window comes first.
    jobs, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # Nothing else may write among the replies.
    with suppress(EOFError, OSError, pickle.UnpicklingError):  # The window has gone.
        while True:
            send(replies, _work(replies, pickle.load(jobs)))
    os._exit(0)


if __name__ == "__main__":
    serve()
