"""Everything that the window keeps. What cannot be written waits in memory, and is tried again.

It decides nothing about a match: see progress/referee.py.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from golfcards.core.details import FIRST_PLAYER
from golfcards.core.game import Game
from golfcards.core.messages import Wording, Words
from golfcards.storage.history import History
from golfcards.storage.instance import Instance
from golfcards.storage.lines import LineFile
from golfcards.storage.matches import SLOTS, save_document, slot_of
from golfcards.storage.older_versions import resume_waiting, take_in_save, take_in_settings
from golfcards.storage.players import Roster, folder_of, read_roster, roster_document
from golfcards.storage.result import Entry
from golfcards.storage.results import Results
from golfcards.storage.seen import SeenDeals
from golfcards.storage.settings import Settings, settings_document
from golfcards.storage.summaries import SummaryFile
from golfcards.storage.trouble import trouble_in

_WINDOW_SETTINGS = ("window", "position", "maximised")
# The settings that belong to the computer, and so stay as they are when another player sits down.
_SHARED_SETTINGS = (*_WINDOW_SETTINGS, "fullscreen", "volume", "muted")


class Store:
    """The history is everybody's. The matches in play and the settings are the current player's."""

    def __init__(self, folder: Path, instance: Instance | None = None) -> None:
        self.folder = folder
        self.instance = instance or Instance(folder)
        self.history = History(folder / "history")
        self.results = Results(self.history)
        self.summary_file = SummaryFile(folder / "history" / "coach.jsonl")
        self.trouble: Words | None = None  # why something is not saved
        self._seen: dict[str, SeenDeals] = {}  # by player
        self._roster_file = roster_document(folder)
        self.roster = read_roster(folder, self._roster_file)
        self._roster_due = self._roster_file.damaged
        self._open_players_files(Settings())

    def _open_players_files(self, first_settings: Settings) -> None:
        self._own_folder = folder = folder_of(self.folder, self.player_id)
        self.matches: dict[str, Game] = {}  # by slot, the last played last
        self._saves = {slot: save_document(folder, slot) for slot in SLOTS}
        self._settings_file = settings_document(folder)
        self.settings = self._settings_file.read() or first_settings
        self._saves_due: set[str] = set()
        self._replaced: set[str] = set()  # slots whose file still holds a match that has been left
        self._choices_due = False  # settings that the player chose, unlike the window's place

        found = {slot: document.read() for slot, document in self._saves.items()}
        self._attempt(partial(self._take_in_older_files, found))
        for slot in sorted(SLOTS, key=lambda slot: self._saves[slot].last_written):
            if game := found[slot]:
                self.matches[slot] = game
            if self._saves[slot].damaged:
                self._saves_due.add(slot)
        self._settings_due = self._settings_file.damaged
        self.flush()

    @property
    def player_id(self) -> str:
        return self.roster.current_id

    def change_roster(self, roster: Roster) -> bool:
        """False, and nothing changes, if another player would sit down while this one's play is not saved."""
        self.flush()
        before, switches = self.settings, roster.current_id != self.player_id
        if switches and (self._saves_due or self.results.due or self._choices_due):
            return False
        self.roster, self._roster_due = roster, True
        self.flush()
        if switches:
            self._open_players_files(before.changed(setups={}, lessons_offered=()))
            self.settings = self.settings.changed(**{name: before.value(name) for name in _SHARED_SETTINGS})
            self._settings_due = True
        self.flush()
        return True

    def seen_by(self, player_id: str) -> SeenDeals:
        name = "seen.txt" if player_id == FIRST_PLAYER else f"seen-{player_id}.txt"
        return self._seen.setdefault(player_id, SeenDeals(self.folder / "history" / name))

    def _take_in_older_files(self, found: dict[str, Game | None]) -> None:
        self.settings = take_in_settings(self._own_folder, self._settings_file, self.settings)
        for slot, document in self._saves.items():
            found[slot] = take_in_save(self._own_folder, slot, document, found[slot])
            found[slot] = found[slot] or resume_waiting(self._own_folder, slot, document)

    def take_notices(self) -> list[Wording]:
        """What the player should be told about their files, once."""
        notices: list[Wording] = []
        of_saves = (document.notices for document in self._saves.values())
        for source in (
            self._roster_file.notices,
            *of_saves,
            self._settings_file.notices,
            self.history.notices,
        ):
            notices += source
            source.clear()
        return notices

    def change_settings(self, **changes: Any) -> None:
        changed = self.settings.changed(**changes)
        if changed != self.settings:
            self.settings, self._settings_due = changed, True
            self._choices_due |= any(name not in _WINDOW_SETTINGS for name in changes)
            self.flush()

    def save(self, game: Game) -> None:
        """Stores the match as it stands, in place of any other in its slot."""
        slot = slot_of(game)
        if (old := self.matches.pop(slot, None)) and old.details.id != game.details.id:
            self._replaced.add(slot)
        self.matches[slot] = game
        self._saves_due.add(slot)
        self.flush()

    def remove(self, slot: str) -> Game | None:
        """Empties the slot. Returns the match that moves into it, if an older version left one waiting."""
        self._vacate(slot)
        if not self.trouble:
            self._attempt(partial(self._resume_waiting, slot))
        return self.matches.get(slot)

    def _resume_waiting(self, slot: str) -> None:
        if game := resume_waiting(self._own_folder, slot, self._saves[slot]):
            self.matches[slot] = game

    def set_aside(self, slot: str) -> Path:
        """Takes a match that makes the program fail out of play, and keeps its file."""
        kept = self._saves[slot].set_aside()
        self._vacate(slot)
        return kept

    def _vacate(self, slot: str) -> None:
        del self.matches[slot]
        self._saves_due.add(slot)
        self._replaced.add(slot)
        self.flush()

    def set_result(self, match_id: str, entry: Entry | None) -> None:
        """See Results.change."""
        self.results.change(match_id, entry)
        self.flush()

    @property
    def revision(self) -> object:
        """It changes whenever the player's record may have."""
        return self.player_id, self.results.revision, self.summary_file.revision

    @property
    def has_unsaved(self) -> bool:
        """Whether anything that a player did or chose exists only in memory."""
        play = self.results.due or self._saves_due & self.matches.keys()
        return bool(play or self._roster_due or self._choices_due or any(each.due for each in self._books))

    @property
    def _books(self) -> list[LineFile]:
        return [*self._seen.values(), self.summary_file]

    def flush(self) -> None:
        """Writes whatever is due. The history comes first, so that a result outlives its save."""
        self._saves_due |= {slot for slot in self.matches if self._saves[slot].has_vanished}
        self._settings_due |= self._settings_file.has_vanished
        if self.history.needs_repair:  # It can wait without a word, since one copy has everything.
            self._attempt(self.history.repair)
        self.trouble = None
        for book in self._books:
            if book.due:
                self._attempt(book.write)
        if self._roster_due or self._roster_file.has_vanished:
            self._attempt(self._write_roster)
        recorded = not self.results.due or self._attempt(self.results.write)
        for slot in sorted(self._saves_due):
            if recorded or slot not in self._replaced:
                self._attempt(partial(self._write_save, slot))
        if self._settings_due:
            self._attempt(self._write_settings)

    def _attempt(self, write: Callable[[], None]) -> bool:
        try:
            self.instance.acquire()
            write()
        except OSError as error:
            self.trouble = trouble_in(error)
            return False
        return True

    def _write_save(self, slot: str) -> None:
        document, game = self._saves[slot], self.matches.get(slot)
        if slot in self._replaced or not game:
            document.remove()  # The old match must not come back as the new one's previous copy.
            self._replaced.discard(slot)
        if game:
            document.write(game.record())
        self._saves_due.remove(slot)

    def _write_roster(self) -> None:
        self._roster_file.write(self.roster.to_dict())
        self._roster_due = False

    def _write_settings(self) -> None:
        self._settings_file.write(self.settings.to_dict())
        self._settings_due = self._choices_due = False
