"""The base class for text files that only ever grow, a line at a time."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from golfcards.storage import files


class LineFile:
    """A file of ASCII lines that only grows. New lines wait in memory until write() succeeds."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: list[str] = []

    def _stored(self) -> Iterator[str]:
        """Yields the lines of the file on disk, without any zero bytes or byte-order mark. Raises OSError.

        Those bytes are all that UTF-16 adds to ASCII, and a power cut leaves zeros too. Dropping them makes
        every line readable, even in a file that is part UTF-16 and part UTF-8.
        """
        with self._path.open(encoding="utf-8-sig", errors="ignore") as file:
            yield from (line.replace("\0", "") for line in file)

    def _lines(self, start: str = "") -> list[str]:
        """The lines that begin with `start`: first those on disk, and then the unwritten ones."""
        lines = []
        with suppress(OSError):
            lines = [line for line in self._stored() if line.startswith(start)]
        return lines + [line for line in self._unwritten if line.startswith(start)]

    @property
    def due(self) -> bool:
        """Whether any line waits to be written."""
        return bool(self._unwritten)

    def write(self) -> None:
        """Adds the waiting lines to the file. Raises OSError."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not files.is_utf_8(self._path):  # Adding to it would leave a mixture that no editor can read.
            files.write_atomically(self._path, (line.encode() for line in self._stored() if line.strip()))
        with self._path.open("a", encoding="utf-8") as file:
            # Starting with a line end keeps a torn line from spoiling the next.
            file.write("".join("\n" + line for line in self._unwritten))
        self._unwritten.clear()
