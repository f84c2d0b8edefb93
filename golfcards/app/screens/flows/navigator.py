"""The ways from one screen to another. Screens ask for these, and so need not know each other.

A screen that no launch shows is imported when it is first opened.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from golfcards.app.coaching import Coaching
from golfcards.app.platform.memory import collector_paused
from golfcards.app.screen import Stage
from golfcards.app.screens.crash import BareFelt, CrashMessage
from golfcards.app.screens.dialogs.message import Message, dismiss, say
from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.dialogs.standing import ask_before_spoiling
from golfcards.app.screens.home import Home
from golfcards.app.screens.routes import FileRoutes, FriendRoutes
from golfcards.app.screens.tables.match import SEEN_BEFORE, MatchTable
from golfcards.core.cards import Cards
from golfcards.core.game import Game
from golfcards.core.spec import GameSpec
from golfcards.core.teaching import Lesson
from golfcards.core.text import day_in_words, number
from golfcards.games import GAMES
from golfcards.progress import stats
from golfcards.progress.referee import Referee
from golfcards.progress.spoilers import slots_spoiled_by
from golfcards.session.analysis import is_coached, moments
from golfcards.session.daily import daily_round
from golfcards.session.opponent import opponents_match
from golfcards.session.session import has_begun, is_under_way
from golfcards.session.setup import as_practice, lesson_name, lessons_due, rematch
from golfcards.session.thinker import Thinker
from golfcards.storage.history import Unreadable
from golfcards.storage.log import write_log
from golfcards.storage.matches import DAILY_SLOTS, SLOTS, slot_of
from golfcards.storage.notes import Puzzle
from golfcards.storage.players import Roster
from golfcards.storage.result import Result
from golfcards.table.action import Action


class _QuitWarning(Message):
    """A second request to quit, while this shows, is granted."""


class Navigator:
    def __init__(
        self, stage: Stage, referee: Referee, thinker: Thinker, coaching: Coaching, stop: Callable[[], None]
    ) -> None:
        self._stage, self._referee, self._thinker, self._stop = stage, referee, thinker, stop
        self._store, self._coaching = referee.store, coaching

    @cached_property
    def friends(self) -> FriendRoutes:
        from golfcards.app.screens.flows.friends import Friends

        return Friends(self._stage, self, self._referee)

    @cached_property
    def files(self) -> FileRoutes:
        from golfcards.app.screens.flows.match_files import MatchFiles

        return MatchFiles(self._stage, self, self._referee)

    def begin(self, request: dict[str, Any]) -> None:
        self.home()
        self.follow(request)
        self.tell_notices()

    def follow(self, request: dict[str, Any]) -> None:
        """What the command line asked for, here or in a second process."""
        match request:
            case {"open": str(path)}:
                self.files.open(Path(path))
            case {"play": str(name), "deal": int() | None as deal, "players": int() | None as players} if (
                name in GAMES
            ):
                saved = self._store.matches.get(name)
                if saved and deal is None and players is None:
                    self.table(saved)
                    return
                setup = self._stage.settings.setup(name)
                if players is not None and setup.options.has("players"):
                    setup = setup.with_option("players", players)
                self.start((setup if deal is None else setup.any_deals).start(deal))

    def tell_notices(self) -> None:
        if notices := self._store.take_notices():
            say(self._stage, "About your files", "\n\n".join(notices))

    def home(self) -> None:
        self._stage.switch(Home(self._stage, self, self._store, self._coaching))

    def table(self, game: Game) -> None:
        self._stage.switch(MatchTable(self._stage, self, self._referee, self._thinker, game))

    def practise(self, game: Game) -> None:
        """On top of the screen on show, and not saved."""
        self.show_unless_it_spoils(game.decks, partial(self._practise, as_practice(game)))

    def _practise(self, game: Game) -> None:
        self._stage.open(MatchTable(self._stage, self, self._referee, self._thinker, game, stored=False))

    def show_unless_it_spoils(
        self, decks: Sequence[Cards], show: Callable[[], None], besides: str = ""
    ) -> None:
        """Asks first if a match in play, or one of today's dailies, has these cards. `besides` is a slot."""
        today = date.today()
        slot = next((each for each in slots_spoiled_by(decks, self._referee, today) if each != besides), None)
        if slot is None:
            show()
            return
        name, saved = SLOTS[slot], self._store.matches.get(slot)
        is_at_stake = saved and set(saved.decks).intersection(decks)
        play_own = partial(self.table, saved) if saved and is_at_stake else partial(self.daily, name, today)
        ask_before_spoiling(self._stage, GAMES[name].title, slot != name, play_own, show)

    def take_up(self, game: Game, offer_lesson: bool = False) -> None:
        """Starts a match that has come in by the door."""
        if game.details.practice:
            self._start_practice(game)
        else:
            self.start(game, offer_lesson)

    def _start_practice(self, game: Game) -> None:
        """Saved like any match, unless it would take the place of one that counts."""
        old = self._store.matches.get(slot_of(game))
        if old and not old.details.practice and (has_begun(old) or old.seat_to_move is None):
            self.practise(game)
        else:
            self.start(game)
        if isinstance(self._stage.top, MatchTable) and self._stage.top.game is game:
            self._stage.announce("This is practice: it does not join your record")

    def set_up(self, name: str) -> None:
        from golfcards.app.screens.dialogs.setup import SetupDialog

        handicap = self._coaching.standing.handicaps.get(name)
        self._stage.open(SetupDialog(self._stage, self, name, self._store.roster, handicap))

    def start(self, game: Game, offer_lesson: bool = False) -> None:
        """Asks first, if that would end an unfinished match or give away another's cards."""
        replace = partial(self._replace_match, game, offer_lesson)
        self.show_unless_it_spoils(game.decks, replace, besides=slot_of(game))

    def _replace_match(self, game: Game, offer_lesson: bool) -> None:
        old = self._store.matches.get(slot_of(game))
        begin = partial(self._start, game, offer_lesson)
        if not old or not is_under_way(old):
            begin()
            return
        if old.details.id == game.details.id:
            self._go_back_in_match(old, game, begin)
            return
        if old.details.practice:
            text = f"Your unfinished {old.title} practice would be put away for good."
        else:
            what = f"{old.title} {'daily' if old.details.daily else 'match'}"
            text = f"Your unfinished {what} would be recorded as abandoned."
        self._stage.ignore_hasty_input()  # A second Enter must not answer this.
        keep = Action("continue that one", "Continue my match", partial(self.table, old))
        say(
            self._stage,
            "Give up the match in play?",
            text,
            dismiss("cancel", "Cancel"),
            keep,
            Action("give it up", "Give it up", begin, primary=True),
        )

    def _go_back_in_match(self, now: Game, exported: Game, go_back: Callable[[], None]) -> None:
        if now.moves == exported.moves:
            go_back()
            return
        text = "The file holds your match in play as it stood when it was exported."
        if now.details.is_clean and exported.details.assisted:
            text += " You have seen what came of your later moves, so going back makes it assisted."
        self._stage.ignore_hasty_input()
        stay = Action("continue that one", "Continue my match", partial(self.table, now))
        actions = dismiss("cancel", "Cancel"), stay, Action("go back", "Go back", go_back, primary=True)
        say(self._stage, "Go back in your match?", text, *actions)

    def _start(self, game: Game, offer_lesson: bool) -> None:
        helped = game.details.assisted
        self._referee.save(game)
        self.table(game)
        if game.details.assisted and not helped and not game.details.practice:
            self._stage.announce(SEEN_BEFORE)
        if offer_lesson and (due := lessons_due(game, self._stage.settings.lessons_offered)):
            self._note_offered(game.spec, due[:1])
            text = "A short lesson on the real table shows how it goes. You can also take it from the menu."
            take = Action(
                "take the lesson", "Take the lesson", partial(self.lesson, game.spec.name, due[0]), True
            )
            say(self._stage, f"New to {due[0].topic or game.title}?", text, dismiss("skip", "Skip"), take)

    def rematch(self, game: Game) -> None:
        self.start(rematch(game, self._stage.settings.setup(game.spec.name)))

    def challenge(self, name: str, step: int) -> None:
        self.start(self._stage.settings.setup(name).against(step).start(), offer_lesson=True)

    @collector_paused()
    def calendar(self) -> None:
        from golfcards.app.screens.dialogs.calendar import CalendarDialog

        if (results := self._history()) is not None:
            self._stage.open(CalendarDialog(self._stage, self, self._store, results))

    def daily(self, name: str, day: date | None = None) -> None:
        """By default today's, or the one that has been begun."""
        saved = self._store.matches.get(DAILY_SLOTS[name])
        if saved and is_under_way(saved) and not day:
            self.table(saved)
            return
        day = day or date.today()
        if saved and saved.details.daily == day.isoformat():
            self.table(saved)
        elif played := self._referee.daily_result(day.isoformat(), name):
            self._recall_daily(played, day)
        else:
            self.start(daily_round(day, name), offer_lesson=True)

    def _recall_daily(self, played: Result, day: date) -> None:
        spec, text = GAMES[played.game], f"You scored {number(stats.score(played))}."
        if spec.has_par:
            text += f" Par, the best possible with every card known, was {number(sum(played.pars))}."
        if day == date.today():
            text += " A new one comes tomorrow."
        actions = [
            Action("practise it", "Practise it", partial(self.practise, daily_round(day, spec.name))),
            Action("review", "Review", partial(self.replay_past, played.id)),
        ]
        if game := self._store.past_match(played.id)[0]:
            actions.append(Action("copy", "Copy result", partial(self.friends.copy_result, game)))
        say(self._stage, f"{spec.title}, {day_in_words(day)}", text, *actions, dismiss("ok", "OK", True))

    def players(self) -> None:
        from golfcards.app.screens.dialogs.players import players_dialog

        self._stage.open(players_dialog(self._stage, self, self._store))

    def change_roster(self, roster: Roster) -> bool:
        if not self._referee.change_roster(roster):
            text = f"{self._store.trouble}. Another player can sit down once it has been saved."
            say(self._stage, "Your game is not saved", text)
            return False
        for screen in self._stage.screens:
            screen.stale = True
        return True

    def _note_offered(self, spec: GameSpec, lessons: Sequence[Lesson]) -> None:
        offered = self._stage.settings.lessons_offered
        if new := [name for each in lessons if (name := lesson_name(spec, each)) not in offered]:
            self._stage.change_settings(lessons_offered=(*offered, *new))

    def note_lessons_offered(self, game: Game) -> None:
        """Whoever has begun to play has no use for the offer any more."""
        self._note_offered(game.spec, lessons_due(game, self._stage.settings.lessons_offered))

    def lesson(self, name: str, lesson: Lesson | None = None) -> None:
        from golfcards.app.screens.tables.lesson import LessonTable

        spec = GAMES[name]
        lesson = lesson or spec.lessons[0]
        self._note_offered(spec, [lesson])
        self._stage.open(LessonTable(self._stage, self, spec, lesson))

    def after_lesson(self, name: str, completed: bool) -> None:
        """Whoever took all of a lesson from the home screen goes on to a match."""
        if isinstance(self._stage.top, Home) and completed:
            if saved := self._store.matches.get(name):
                self.table(saved)
            else:
                self.set_up(name)

    def replay(self, game: Game, index: int = 0, holes: int | None = None) -> None:
        from golfcards.app.screens.tables.replay import ReplayTable
        from golfcards.app.screens.tables.review import ReviewTable

        stage, holes = self._stage, holes or len(game.position.finished)
        if is_coached(game):
            stage.open(
                ReviewTable(
                    stage, self, self._referee.secrets, self._coaching.analysis_of(game), index, holes
                )
            )
        else:
            stage.open(ReplayTable(stage, self, self._referee.secrets, game, index, holes))

    def show_decision(self, game: Game, cursor: int) -> None:
        from golfcards.app.screens.tables.review import ReviewTable

        self.replay(game, game.positions[cursor].index)
        if isinstance(review := self._stage.top, ReviewTable):
            review.show_decision(cursor)

    def verdict(self, game: Game) -> None:
        from golfcards.app.screens.dialogs.verdict import VerdictDialog

        self._stage.open(VerdictDialog(self._stage, self, self._coaching, game))

    def puzzles(self, waiting: Sequence[Puzzle] | None = None) -> None:
        """Opens the first of these, or else of all that wait."""
        from golfcards.app.screens.tables.puzzle import PuzzleTable

        rest = list(self._coaching.standing.puzzles if waiting is None else waiting)
        while rest:
            puzzle = rest.pop(0)
            game, solve = self._store.past_match(puzzle.match_id)[0], partial(self._coaching.solve, puzzle)
            moment = (
                next((each for each in moments(game) if each.cursor == puzzle.cursor), None) if game else None
            )
            if game and moment:
                go_on = partial(self.puzzles, rest)
                self._stage.open(
                    PuzzleTable(self._stage, self, self._thinker, game, moment, len(rest), solve, go_on)
                )
                return
            solve()  # Its match is damaged, so it would wait for ever.

    def watch_opponent(self, game: Game) -> None:
        """Only the holes that are final for the player, since a replay shows the hidden cards."""
        from golfcards.app.screens.tables.replay import ReplayTable
        from golfcards.progress.door import admit

        holes = game.details.settled
        theirs = admit(opponents_match(game, holes), self._referee, date.today())
        self._stage.open(ReplayTable(self._stage, self, self._referee.secrets, theirs, holes - 1, holes))

    def note_last_scorecard(self, game: Game) -> None:
        self._referee.note_last_scorecard(game)

    def replay_past(self, match_id: str) -> None:
        game, fault = self._store.past_match(match_id)
        if game:
            self.replay(game, holes=game.position.index + 1)
        if fault:
            text = f"{fault} The moves before that can be replayed." if game else fault
            say(self._stage, "This match is damaged", text)

    def _history(self) -> list[Result] | None:
        try:
            return self._store.results()
        except Unreadable as error:
            say(self._stage, "Your record can’t be shown", f"{error} Nothing in it has been changed.")
            return None

    @collector_paused()
    def statistics(self, game: str | None = None) -> None:
        from golfcards.app.screens.dialogs.statistics import StatisticsDialog

        if (results := self._history()) is not None:
            noted = self._store.notebook.read()
            self._stage.open(StatisticsDialog(self._stage, self, self._store.roster, results, noted, game))
        self.tell_notices()

    def settings(self) -> None:
        from golfcards.app.screens.dialogs.settings import SettingsDialog

        self._stage.open(SettingsDialog(self._stage))

    def rules(self, name: str) -> None:
        self._stage.open(RulesDialog(self._stage, GAMES[name], self._stage.settings.setup(name).options))

    def quit(self) -> None:
        self._store.flush()
        if self._store.has_unsaved and not isinstance(self._stage.top, _QuitWarning):
            text = f"{self._store.trouble}. If you quit now, whatever you did since the last save is lost. "
            text += "You can export a match to another disk from the menu at its table."
            actions = Action("quit anyway", "Quit anyway", self._stop), dismiss("stay", "Stay", primary=True)
            self._stage.open(_QuitWarning(self._stage, "Your game is not saved", text, actions))
        else:
            self._stop()

    def crash(self) -> None:
        """For the exception being handled. If even this dialog fails, the program ends."""
        log = write_log(self._store.folder)
        if self._stage.screens and isinstance(self._stage.top, CrashMessage):
            raise SystemExit(1)
        message = CrashMessage(self._stage, self, self._store, log)
        self._stage.switch(BareFelt(self._stage))
        self._stage.open(message)
