"""Makes the process give pictures back once they are no longer shown."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

_M_MMAP_THRESHOLD = -3


@cache
def economise() -> None:
    """Freezes the imported objects, so that the garbage collector skips them. Call it after the imports."""
    # Screens and widgets are cycles that hold pictures. With the modules out of the count, Python's full
    # collections become both quick and frequent.
    gc.freeze()
    gc.collect()
    gc.enable()
    gc.set_threshold(gc.get_threshold()[0], 4, 2)
    if sys.platform == "linux":
        # glibc learns to keep large freed blocks, and each resize would leave a windowful behind.
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 32 * 1024)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For making many objects that all stay. The collector would go through them again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
