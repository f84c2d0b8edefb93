"""The history's spare copy: every change as one more line of JSON. A damaged line costs only itself."""

import json
import os
from contextlib import suppress
from pathlib import Path

from golfcards.storage.result import COLUMNS, Result, Row
from golfcards.text import decode

Entry = tuple[Row, str]  # a row of the history, and the match's record as JSON


def append(path: Path, match_id: str, entry: Entry | None) -> None:
    """No entry means that the match has left the history."""
    line = dict(zip(COLUMNS, entry[0], strict=True), record=entry[1]) if entry else {"removed": match_id}
    with path.open("ab") as file:
        # Starting with a line end keeps a torn line from spoiling this one.
        file.write(b"\n" + json.dumps(line).encode())
        file.flush()
        os.fsync(file.fileno())


def read(path: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    try:
        data = path.read_bytes()
    except OSError:
        return entries
    try:
        text = decode(data)
    except ValueError:
        text = data.decode("ascii", "replace")
    for line in text.splitlines():
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            stored = json.loads(line)
            if "removed" in stored:
                entries.pop(stored["removed"], None)
            else:
                row = tuple(stored[column] for column in COLUMNS)
                match_id = Result.parse(row).id
                entries.pop(match_id, None)  # As in the database, the latest change comes last.
                entries[match_id] = row, str(stored["record"])
    return entries
