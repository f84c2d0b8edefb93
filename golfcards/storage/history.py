"""Finished and abandoned matches, in SQLite. A match is one row, by its id, so it never counts twice."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from golfcards.rules.game import Game
from golfcards.storage import files, journal
from golfcards.storage.journal import Entry
from golfcards.storage.result import COLUMNS, Result, Row, row_of

FORMAT = 1
_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE matches (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, seats TEXT NOT NULL, ended TEXT NOT NULL,
    daily TEXT, assisted INTEGER NOT NULL, abandoned INTEGER NOT NULL,
    scores TEXT NOT NULL, pars TEXT NOT NULL
);
CREATE INDEX by_daily ON matches (daily) WHERE daily IS NOT NULL;
CREATE TABLE records (id TEXT PRIMARY KEY, record TEXT NOT NULL);
"""
_SELECT = f"SELECT {', '.join(COLUMNS)} FROM matches"
# These say nothing against the file itself.
_PASSING = (
    "SQLITE_BUSY",
    "SQLITE_LOCKED",
    "SQLITE_FULL",
    "SQLITE_IOERR",
    "SQLITE_READONLY",
    "SQLITE_CANTOPEN",
)


def entry_of(game: Game, ended: str) -> Entry:
    return row_of(game, ended), json.dumps(game.record(), separators=(",", ":"))


def _insert(database: sqlite3.Connection, entry: Entry) -> None:
    row, record = entry
    database.execute(f"INSERT OR REPLACE INTO matches VALUES ({', '.join('?' * len(row))})", row)
    database.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (row[0], record))


@contextmanager
def _connect(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction. Trouble with the disk is an OSError; a damaged file is a ValueError."""
    try:
        with closing(sqlite3.connect(path, timeout=1)) as database, database:
            yield database
    except sqlite3.Error as error:
        passing = getattr(error, "sqlite_errorname", "").startswith(_PASSING) and not path.is_dir()
        raise (OSError if passing else ValueError)(str(error)) from error


class History:
    """Reading changes nothing on disk. While the database is damaged, reads come from the journal."""

    def __init__(self, folder: Path) -> None:
        self.notices: list[str] = []
        self._path = folder / "history.sqlite3"
        self._spare: dict[str, Entry] | None = None
        self._keep_as: Path | None = None
        if self._version() > FORMAT:
            self.notices.append(files.newer_notice("The history", self._path))
            self._path = files.beside_newer(self._path)
        self._journal = self._path.with_suffix(".jsonl")
        if os.path.exists(self._path):
            self._select("LIMIT 1")
        elif os.path.exists(self._journal):
            self._spare = journal.read(self._journal)

    def _version(self) -> int:
        with suppress(OSError, ValueError):
            if self._path.is_file():
                with _connect(self._path) as database:
                    return int(database.execute("PRAGMA user_version").fetchone()[0])
        return 0

    @property
    def needs_repair(self) -> bool:
        return self._spare is not None

    def _salvage(self) -> dict[str, Entry]:
        """The rows that can still be read, in case the journal lacks them."""
        entries = {}
        with suppress(OSError, ValueError), _connect(self._path) as database:
            database.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that was cut short.
            query = f"SELECT {', '.join(COLUMNS)}, record FROM matches JOIN records USING (id)"
            for *row, record in database.execute(query):
                with suppress(ValueError):
                    entries[Result.parse(tuple(row)).id] = tuple(row), str(record)
        return entries

    def _recover(self) -> dict[str, Entry]:
        self._spare = self._salvage() | journal.read(self._journal)
        self._keep_as = files.free_name(self._path, "damaged")
        self.notices.append(
            f"The history was damaged. Matches recovered: {len(self._spare)}. "
            f"The file is kept as {self._keep_as.name}."
        )
        return self._spare

    def _select(self, clause: str, *values: str) -> list[Result]:
        """From the journal the clause is not applied, so callers filter too."""
        spare = self._spare
        if spare is None:
            try:
                if not self._path.exists():
                    return []
                with _connect(self._path) as database:
                    rows: list[Row] = database.execute(f"{_SELECT} {clause}", values).fetchall()
                return list(map(Result.parse, rows))
            except OSError:
                spare = journal.read(self._journal)
            except ValueError:
                spare = self._recover()
        return [Result.parse(row) for row, _ in spare.values()]

    def results(self) -> list[Result]:
        """Oldest first."""
        return self._select("ORDER BY rowid")

    def finished(self, match_id: str) -> bool:
        found = self._select("WHERE id = ?", match_id)
        return any(each.id == match_id and not each.abandoned for each in found)

    def daily(self, day: str) -> Result | None:
        found = self._select("WHERE daily = ?", day)
        return next((each for each in found if each.daily == day and not each.abandoned), None)

    def records(self, match_id: str) -> Iterator[str]:
        """Each copy of a match's record, so that the second can stand in for a damaged first."""
        if self._spare is None and self._path.exists():
            found = []
            with suppress(OSError, ValueError), _connect(self._path) as database:
                found = database.execute("SELECT record FROM records WHERE id = ?", (match_id,)).fetchall()
            yield from (str(record) for (record,) in found)
        if entry := (self._spare or journal.read(self._journal)).get(match_id):
            yield entry[1]

    def repair(self) -> None:
        """Builds the database under another name and then moves it in, so that it is never half there."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = files.tagged(self._path, "tmp")
        for leftover in (draft, Path(f"{draft}-journal")):
            leftover.unlink(missing_ok=True)
        with _connect(draft) as database:
            database.executescript(_SCHEMA)
            for entry in (self._spare or {}).values():
                _insert(database, entry)
        for suffix in ("", "-journal"):  # SQLite would apply the old file's rollback journal to the new one.
            with suppress(FileNotFoundError):
                os.rename(
                    f"{self._path}{suffix}",
                    f"{self._keep_as or files.free_name(self._path, 'damaged')}{suffix}",
                )
        os.replace(draft, self._path)
        files.sync_folder(self._path.parent)
        self._spare = self._keep_as = None

    def write(self, match_id: str, entry: Entry | None) -> None:
        """Adds, replaces or (with no entry) removes a match. Raises OSError."""
        if self._spare is None and not self._path.exists():
            self._spare = journal.read(self._journal)
        if self.needs_repair:
            self.repair()
        try:
            self._apply(match_id, entry)
        except ValueError:
            self._recover()
            self.repair()
            self._apply(match_id, entry)
        journal.append(self._journal, match_id, entry)

    def _apply(self, match_id: str, entry: Entry | None) -> None:
        with _connect(self._path) as database:
            if entry:
                _insert(database, entry)
            else:
                database.execute("DELETE FROM matches WHERE id = ?", (match_id,))
                database.execute("DELETE FROM records WHERE id = ?", (match_id,))
