"""The log of our own faults."""

import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from golfcards import __version__
from golfcards.session.setup import timestamp

_LONGEST_LOG = 2**20


def write_log(folder: Path) -> Path | None:
    """Logs the exception being handled, in the data folder or failing that with the temporary files."""
    report = f"{timestamp()} Golf Cards {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n"
    report += traceback.format_exc()
    print(report, file=sys.stderr)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / "errors.log"
        with path.open(
            "w" if path.exists() and path.stat().st_size > _LONGEST_LOG else "a",
            encoding="utf-8",
            errors="replace",
        ) as log:
            log.write(report + "\n")
        return path
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("wb", prefix="golfcards-", suffix=".log", delete=False) as spare,
    ):
        spare.write(report.encode(errors="replace"))
        return Path(spare.name)
    return None
