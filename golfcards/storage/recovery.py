"""Works out the whole history when its copies disagree. Nothing here writes."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from golfcards.storage import files, journal
from golfcards.storage.database import Database
from golfcards.storage.result import Entry


@dataclass
class Recovery:
    entries: dict[str, Entry]  # oldest first
    journal: journal.Journal  # as it was found
    database_damaged: bool = False
    journal_damaged: bool = False  # it lacked matches that the database has
    lines_lost: bool = False  # it has damaged lines, and there is no database to make up for them

    @property
    def journal_is_whole(self) -> bool:
        return self.journal.appendable and self.journal.entries == self.entries

    def take_in(self, others: dict[str, Entry]) -> None:
        """Adds the matches that are missing, and the endings of those that are listed as abandoned."""
        ours = self.entries
        news = {
            match_id: entry
            for match_id, entry in others.items()
            if match_id not in ours or (ours[match_id].row.abandoned and not entry.row.abandoned)
        }
        if ours and news:
            self.entries = dict(sorted((ours | news).items(), key=lambda item: _time_ended(item[1])))
        else:
            self.entries = ours | news


def _time_ended(entry: Entry) -> float:
    try:
        return datetime.fromisoformat(entry.row.ended).timestamp()
    except (ValueError, OverflowError, OSError):  # a year at the very edge of the calendar
        return 0


def journal_of(database: Database) -> Path:
    return database.path.with_suffix(".jsonl")


def recover(database: Database, damaged: bool = False) -> Recovery:
    """Raises OSError if either copy is there, but can't be read for now."""
    found = journal.read(journal_of(database))
    if not files.stamp(database.path):
        return Recovery(found.entries, found, lines_lost=found.has_bad_lines)
    if not damaged:
        try:
            return _catch_up(database, found)
        except ValueError:
            pass
    recovery = Recovery(found.entries, found, database_damaged=True)
    recovery.take_in(_unless_removed(database.salvage(), found))
    return recovery


def _unless_removed(entries: dict[str, Entry], found: journal.Journal) -> dict[str, Entry]:
    return {match_id: entry for match_id, entry in entries.items() if found.changes.get(match_id, entry)}


def _catch_up(database: Database, found: journal.Journal) -> Recovery:
    """A sound database is believed, but for the lines that the journal has gained since they last agreed."""
    entries, agreed = database.entries(), database.journal_stamp()
    lacking = any(match_id not in found.changes for match_id in entries)
    if agreed:
        for match_id, entry in journal.read(journal_of(database), agreed.size).changes.items():
            entries.pop(match_id, None)
            if entry:
                entries[match_id] = entry
    recovery = Recovery(entries, found, journal_damaged=lacking)
    recovery.take_in(found.entries)
    return recovery
