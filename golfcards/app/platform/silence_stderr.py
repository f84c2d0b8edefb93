"""Silences stderr for a moment, since ALSA and Wayland complain there when SDL probes for a device."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def stderr_silenced() -> Iterator[None]:
    kept = None
    with suppress(OSError), open(os.devnull, "w") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        if kept is not None:
            os.dup2(kept, 2)
            os.close(kept)
