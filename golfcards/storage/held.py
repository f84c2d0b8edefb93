"""Retries an operation on a file that another program has open for a moment.

On Windows such a file can't be renamed or deleted, and sometimes not even opened. Virus scanners, the indexer
and backup programs open every fresh file.
"""

import sys
import time
from collections.abc import Callable
from io import BufferedRandom
from pathlib import Path
from typing import Any, TypeVar, cast

T = TypeVar("T")

_FILES_GET_HELD = sys.platform == "win32"
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15)  # seconds, for which the window stands still
# What has been waited for in vain is tried only once until it works, or it would slow every move.
_hopeless: set[tuple[object, ...]] = set()


def patiently(operation: Callable[..., T], path: Path, *arguments: Any) -> T:
    """Calls operation(path, *arguments), retrying briefly on Windows if another program has the file open."""
    attempt = operation, path, *arguments
    for pause in _PAUSES if _FILES_GET_HELD and attempt not in _hopeless else ():
        try:
            return operation(path, *arguments)
        except PermissionError:
            time.sleep(pause)
    try:
        result = operation(path, *arguments)
    except PermissionError:
        _hopeless.add(attempt)
        raise
    _hopeless.discard(attempt)
    return result


def open_patiently(path: Path, binary_mode: str) -> BufferedRandom:
    """Opens a file, and tries again for a moment if another program may be holding it."""
    return cast(BufferedRandom, patiently(open, path, binary_mode))
