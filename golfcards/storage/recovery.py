"""Works out the whole history when its copies disagree. Nothing here writes."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from pathlib import Path

from golfcards.storage import files, journal
from golfcards.storage.database import Database
from golfcards.storage.latest_entries import LatestEntries
from golfcards.storage.result import Entry


@dataclass
class Recovery:
    """The whole history as it was pieced together from its copies, and what damage they had."""

    entries: LatestEntries  # it may be the journal's own, so it is replaced and never changed
    journal: journal.JournalContents  # as it was found
    database_damaged: bool = False
    journal_damaged: bool = False  # it lacked matches that the database has
    lines_lost: bool = False  # it has damaged lines, and there is no database to make up for them

    @property
    def journal_is_whole(self) -> bool:
        """Whether the journal has exactly these matches and can be added to, so needs no rewrite."""
        return self.journal.appendable and self.journal.entries.has_the_same_matches(self.entries)

    def take_in(self, others: Iterable[Entry]) -> None:
        """Adds the matches that are missing, and the endings of those that are listed as abandoned."""
        news = LatestEntries(filter(self._is_news, others))
        if news and self.entries:
            self.entries = LatestEntries(chain(self.entries, news)).sorted_by_end(_seconds)
        elif news:
            self.entries = news

    def _is_news(self, entry: Entry) -> bool:
        ours = self.entries.get(entry.row.id)
        return ours is None or bool(ours.row.abandoned and not entry.row.abandoned)


def _seconds(ended: str) -> float:
    try:
        return datetime.fromisoformat(ended).timestamp()
    except (ValueError, OverflowError, OSError):  # a year at the very edge of the calendar
        return 0


def journal_of(database: Database) -> Path:
    """The path of the journal that goes with this database."""
    return database.path.with_suffix(".jsonl")


def recover(database: Database, damaged: bool = False) -> Recovery:
    """Pieces the history together from a database and its journal. `damaged` says not to trust the first.

    Raises OSError if either copy is there, but can't be read for now.
    """
    found = journal.read(journal_of(database))
    if not files.stamp(database.path):
        return Recovery(found.entries, found, lines_lost=found.has_bad_lines)
    if not damaged:
        try:
            return _catch_up(database, found)
        except ValueError:
            pass
    recovery = Recovery(found.entries, found, database_damaged=True)
    recovery.take_in(each for each in database.salvage() if not found.has_removed(each.row.id))
    return recovery


def _catch_up(database: Database, found: journal.JournalContents) -> Recovery:
    """Recovers the history from a sound database, plus the lines that the journal has gained since."""
    entries, agreed = database.entries(), database.journal_stamp()
    lacking = not all(found.entries.mentions(each.row.id) for each in entries)
    if agreed:
        for match_id, entry in journal.read(journal_of(database), agreed.size).entries.changes():
            entries.put(match_id, entry)
    recovery = Recovery(entries, found, journal_damaged=lacking)
    recovery.take_in(found.entries)
    return recovery
