"""A text file to which lines are only added. They wait in memory until they can be written."""

from contextlib import suppress
from pathlib import Path


class LineFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: list[str] = []

    def _lines(self, start: str = "") -> list[str]:
        """Those that start so, the unwritten ones last."""
        lines = []
        with suppress(OSError), self._path.open(encoding="utf-8-sig", errors="replace") as file:
            lines = [line for line in file if line.startswith(start)]
        return lines + [line for line in self._unwritten if line.startswith(start)]

    @property
    def due(self) -> bool:
        return bool(self._unwritten)

    def write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            # Starting with a line end keeps a torn line from spoiling the next.
            file.write("".join("\n" + line for line in self._unwritten))
        self._unwritten.clear()
