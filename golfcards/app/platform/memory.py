"""Tunes the garbage collector and the allocator, so that unused pictures are freed promptly."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

_M_MMAP_THRESHOLD = -3


@cache
def economise() -> None:
    """Sets memory up to be freed promptly. Call it after the imports, which the collector then skips."""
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
    """Pauses the garbage collector, which would only slow the making of many lasting objects."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
