"""Everything that the window keeps. What cannot be written waits in memory, and is tried again."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from golfcards.core.details import FIRST_PLAYER, owners
from golfcards.core.game import Game
from golfcards.core.record import BadMove
from golfcards.games.matches import load
from golfcards.session.daily import FIRST_DAILY
from golfcards.session.session import has_begun, hole_on_show, hole_span
from golfcards.session.setup import as_practice, timestamp
from golfcards.storage import files
from golfcards.storage.history import History
from golfcards.storage.instance import Instance
from golfcards.storage.lines import LineFile
from golfcards.storage.log import write_log
from golfcards.storage.matches import SLOTS, save_document, slot_of
from golfcards.storage.notes import Notebook
from golfcards.storage.older_versions import resume_waiting, take_in_save, take_in_settings
from golfcards.storage.ownership import adopt
from golfcards.storage.players import Roster, folder_of, read_roster, roster_document
from golfcards.storage.result import Entry, Result, entry_of, record_of
from golfcards.storage.seen import SeenDeals
from golfcards.storage.settings import Settings, settings_document

# The settings that belong to the computer, and so stay as they are when another player sits down.
_SHARED_SETTINGS = ("window", "position", "maximised", "fullscreen", "volume", "muted")


class Store:
    """The history is everybody's. The matches in play and the settings are the current player's."""

    def __init__(self, folder: Path, instance: Instance | None = None) -> None:
        self.folder = folder
        self.instance = instance or Instance(folder)
        self.history = History(folder / "history")
        self.notebook = Notebook(folder / "history" / "coach.jsonl")
        self.trouble: str | None = None  # why something is not saved
        self._results_changed = 0
        self._results_due: dict[str, Entry | None] = {}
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
        self._finished: set[str] = set()  # slots whose match is over and in the history

        found = {slot: document.read() for slot, document in self._saves.items()}
        self._attempt(partial(self._take_in_older_files, found))
        for slot in sorted(SLOTS, key=lambda slot: self._saves[slot].last_written):
            self._resume(slot, found[slot])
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
        if switches and (self._saves_due or self._results_due):
            return False
        self.roster, self._roster_due = roster, True
        self.flush()
        if switches:
            self._open_players_files(before.changed(setups={}, lessons_offered=()))
            self.settings = self.settings.changed(**{name: before.value(name) for name in _SHARED_SETTINGS})
            self._settings_due = True
        for game in self.matches.values():
            self._seat_players(game)
        self.flush()
        return True

    def _seat_players(self, game: Game) -> None:
        if not game.details.practice:
            game.details = replace(game.details, seats=self.roster.seated(game.details.seats))

    def _seen_by(self, player_id: str) -> SeenDeals:
        name = "seen.txt" if player_id == FIRST_PLAYER else f"seen-{player_id}.txt"
        return self._seen.setdefault(player_id, SeenDeals(self.folder / "history" / name))

    @property
    def seen(self) -> SeenDeals:
        return self._seen_by(self.player_id)

    def _take_in_older_files(self, found: dict[str, Game | None]) -> None:
        self.settings = take_in_settings(self._own_folder, self._settings_file, self.settings)
        for slot, document in self._saves.items():
            found[slot] = take_in_save(self._own_folder, slot, document, found[slot])
            found[slot] = found[slot] or resume_waiting(self._own_folder, slot, document)

    def _resume(self, slot: str, game: Game | None) -> None:
        if game is None:
            return
        self.matches[slot] = game
        self._seat_players(game)
        if game.seat_to_move is None and self.is_recorded(game):
            self._finished.add(slot)
        try:
            self._track_result(slot, game)
        except Exception:  # A bug of ours must not lock the player out.
            write_log(self.folder)

    def take_notices(self) -> list[str]:
        """What the player should be told about their files, once."""
        notices: list[str] = []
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
            self.flush()

    def save(self, game: Game) -> None:
        """Stores the match as it stands. Another match in its slot is recorded as abandoned."""
        slot = slot_of(game)
        old = self.matches.get(slot)
        if old and _id(old) != _id(game):
            self._leave(slot)
        self.matches.pop(slot, None)
        self.matches[slot] = game
        self._seat_players(game)
        self._saves_due.add(slot)
        try:
            self._track_deal(game)
            self._track_result(slot, game)
        finally:  # Even a bug in the solver must not cost the move.
            self.flush()

    def _track_deal(self, game: Game) -> None:
        index = hole_on_show(game)
        in_play = index == len(game.position.finished)
        at_the_table = {self.player_id, *filter(self.roster.find, owners(game.details.seats, self.player_id))}
        books = [self._seen_by(each) for each in at_the_table if each]
        if in_play and any(book.in_another_match(game, index) for book in books):
            game.details = replace(game.details, assisted=True)
        first_move, _ = hole_span(game, index)
        if len(game.line) > first_move or game.details.assisted:
            for book in books:
                book.add(game, index)

    def _track_result(self, slot: str, game: Game) -> None:
        if game.details.practice:
            return
        over = game.seat_to_move is None
        if over and slot not in self._finished:
            self._set_result(game, entry_of(game, timestamp()))
            self._finished.add(slot)
        elif not over and slot in self._finished:  # The last move was undone.
            self._set_result(game, None)
            self._finished.remove(slot)

    def _set_result(self, game: Game, entry: Entry | None) -> None:
        self._results_due[_id(game)] = entry
        self._results_changed += 1

    @property
    def revision(self) -> object:
        """It changes whenever the player's record may have."""
        return self.player_id, self._results_changed, self.notebook.revision

    def close(self, game: Game) -> None:
        """The player has moved on from the match. While its result is not stored, it stays within reach."""
        slot = slot_of(game)
        if self.matches.get(slot) is game and _id(game) not in self._results_due:
            self._leave(slot)
            self.flush()
            if not self.trouble:
                self._attempt(
                    lambda: self._resume(slot, resume_waiting(self._own_folder, slot, self._saves[slot]))
                )

    def _leave(self, slot: str) -> None:
        game = self.matches[slot]
        counts = has_begun(game) and not game.details.practice
        if counts and slot not in self._finished and not self.is_recorded(game):
            self._set_result(game, entry_of(game, timestamp()))
        self._vacate(slot)

    def _vacate(self, slot: str) -> None:
        del self.matches[slot]
        self._finished.discard(slot)
        self._saves_due.add(slot)
        self._replaced.add(slot)

    def set_aside(self, slot: str) -> Path:
        """Takes a match that makes the program fail out of play, and keeps its file."""
        kept = self._saves[slot].set_aside()
        self._vacate(slot)
        self.flush()
        return kept

    @property
    def would_lose_play(self) -> bool:
        """Whether a move or a result exists only in memory."""
        return bool(self._results_due or self._saves_due & self.matches.keys())

    def _with_results_due(self, stored: Iterable[Result]) -> list[Result]:
        due = [Result.parse(entry.row) for entry in self._results_due.values() if entry]
        return [each for each in stored if each.id not in self._results_due] + due

    def results(self) -> list[Result]:
        """Everybody's history, with the results that are yet to be written. Raises Unreadable."""
        return self._with_results_due(self.history.results())

    def daily_result(self, day: str, name: str = FIRST_DAILY) -> Result | None:
        own = record_of(self.player_id, self._with_results_due(self.history.finished_with(daily=day)))
        return next(
            (each for each in own if (each.daily, each.game) == (day, name) and not each.abandoned), None
        )

    def is_recorded(self, game: Game) -> bool:
        """Whether this match's final score is in the history, or on its way there."""
        if _id(game) not in self._results_due:
            return self.history.finished(_id(game))
        due = self._results_due[_id(game)]
        return due is not None and not due.row.abandoned

    def own_copy(self, game: Game) -> Game | None:
        """This match as the player has it, in play or in their record."""
        if in_play := next((each for each in self.matches.values() if _id(each) == _id(game)), None):
            return in_play
        past = self.past_match(_id(game))[0]
        return past if past and self.player_id in owners(past.details.seats) else None

    def gives_away_daily(self, opened: Game, day: str) -> bool:
        """Whether this is somebody else's daily of that day, while the player's own is still to come."""
        is_that_days = opened.details.daily == day
        return is_that_days and not self.daily_result(day, opened.spec.name) and not self.own_copy(opened)

    def adopt(self, opened: Game) -> Game:
        """The unfinished match of a file, as it may be played here."""
        day = opened.details.daily
        if self.is_recorded(opened) or (day and self.daily_result(day, opened.spec.name)):
            return as_practice(opened)
        return adopt(opened, self.own_copy(opened))

    def records(self, match_id: str) -> Iterator[str]:
        due = self._results_due.get(match_id)
        return iter([due.record]) if due else self.history.records(match_id)

    def past_match(self, match_id: str) -> tuple[Game | None, str | None]:
        """As much of a match in the history as can be replayed, and what is wrong with it."""
        game, fault = None, "Its moves are missing from the history."
        for record in self.records(match_id):
            try:
                return load(files.parse_json(record)), None
            except BadMove as error:
                game, fault = error.game, str(error)
            except ValueError as error:
                fault = str(error)
        return game, fault

    def flush(self) -> None:
        """Writes whatever is due. The history comes first, so that a result outlives its save."""
        self._saves_due |= {slot for slot in self.matches if self._saves[slot].has_vanished}
        self._settings_due |= self._settings_file.has_vanished
        # These can wait without a word, since no match depends on them.
        if self.history.needs_repair:
            self._attempt(self.history.repair)
        books: list[LineFile] = [*self._seen.values(), self.notebook]
        for book in books:
            if book.due:
                self._attempt(book.write)
        self.trouble = None
        if self._roster_due or self._roster_file.has_vanished:
            self._attempt(self._write_roster)
        recorded = not self._results_due or self._attempt(self._write_history)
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
            self.trouble = error.strerror or str(error)
            return False
        return True

    def _write_history(self) -> None:
        for match_id, entry in list(self._results_due.items()):
            self.history.write(match_id, entry)
            del self._results_due[match_id]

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
        self._settings_due = False


def _id(game: Game) -> str:
    assert game.details.id, "Every match that is stored has an id."
    return game.details.id
