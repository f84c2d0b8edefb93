"""Writes the tracebacks of the program's own bugs to errors.log."""

import sys
import tempfile
import traceback
from contextlib import closing, suppress
from pathlib import Path

from golfcards import __version__
from golfcards.session.setup import timestamp

_LONGEST_LOG = 2**20  # bytes; a longer one becomes errors.log.1


def write_log(folder: Path) -> Path | None:
    """Logs the exception being handled, and returns the log's path, or None if none could be written.

    The log is in this folder, or failing that among the temporary files.
    """
    from logging import makeLogRecord  # Few runs need these, and they would slow the launch.
    from logging.handlers import RotatingFileHandler

    report = f"{timestamp()} Golf Cards {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n"
    report += traceback.format_exc()
    print(report, file=sys.stderr)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / "errors.log"
        log = RotatingFileHandler(
            path, maxBytes=_LONGEST_LOG, backupCount=1, encoding="utf-8", errors="replace"
        )
        with closing(log):  # Closing it raises the error of a write that failed.
            log.emit(makeLogRecord({"msg": report}))
        return path
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("wb", prefix="golfcards-", suffix=".log", delete=False) as spare,
    ):
        spare.write(report.encode(errors="replace"))
        return Path(spare.name)
    return None
