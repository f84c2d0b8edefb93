"""The ways from one screen to another. Screens ask for these, and so need not know each other."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from golfcards.app.controls import Action
from golfcards.app.crash import BareFelt, CrashMessage
from golfcards.app.dialogs.message import Message, dismiss
from golfcards.app.dialogs.rules import RulesDialog
from golfcards.app.dialogs.settings import SettingsDialog
from golfcards.app.dialogs.setup import SetupDialog
from golfcards.app.dialogs.statistics import StatisticsDialog
from golfcards.app.home import Home
from golfcards.app.match_files import Exchange
from golfcards.app.tables.lesson import LessonTable
from golfcards.app.tables.match import SEEN_BEFORE, MatchTable
from golfcards.app.tables.replay import ReplayTable
from golfcards.core.game import Game
from golfcards.core.text import number
from golfcards.games import GAMES
from golfcards.session.session import has_begun
from golfcards.session.setup import as_practice, daily_round
from golfcards.storage.history import Unreadable
from golfcards.storage.log import write_log
from golfcards.storage.matches import slot_of

if TYPE_CHECKING:
    from golfcards.app.app import App

_NOT_SAVED = "Your game is not saved"


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._store = app.store
        self.files = Exchange(app)

    def say(self, title: str, text: str, *actions: Action) -> None:
        self._app.open(Message(self._app, title, text, actions))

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
                setup = self._app.settings.setup(name)
                if players is not None and name == "sixcard":
                    setup = setup.with_option("players", players)
                self.start(replace(setup, clearable=setup.clearable and deal is None).start(deal))

    def tell_notices(self) -> None:
        if notices := self._store.take_notices():
            self.say("About your files", "\n\n".join(notices))

    def home(self) -> None:
        self._app.switch(Home(self._app))

    def table(self, game: Game) -> None:
        self._app.switch(MatchTable(self._app, game))

    def practise(self, game: Game) -> None:
        """On top of the screen on show, and not saved."""
        self._app.open(MatchTable(self._app, as_practice(game), stored=False))

    def start_practice(self, game: Game) -> None:
        """Saved like any match, unless it would take the place of one that counts."""
        old = self._store.matches.get(slot_of(game))
        if old and not old.details.practice and (has_begun(old) or old.seat_to_move is None):
            self.practise(game)
        else:
            self.start(game)

    def set_up(self, name: str) -> None:
        self._app.open(SetupDialog(self._app, name))

    def start(self, game: Game, offer_lesson: bool = False) -> None:
        """Asks first, if that would end an unfinished match."""
        old = self._store.matches.get(slot_of(game))
        begin = partial(self._start, game, offer_lesson)
        if not old or old.seat_to_move is None or not has_begun(old):
            begin()
            return
        if old.details.id == game.details.id:
            text = "The file holds your match in play as it stood when it was exported, and would replace it."
        elif old.details.practice:
            text = f"Your unfinished {old.spec.title} practice would be put away for good."
        else:
            what = "daily round" if old.details.daily else f"{old.spec.title} match"
            text = f"Your unfinished {what} would be recorded as abandoned."
        self._app.inputs.guard.hold(self._app.now)  # A second Enter must not answer this.
        keep = Action("Continue that one", partial(self.table, old))
        self.say(
            "Give up the match in play?",
            text,
            dismiss("Cancel"),
            keep,
            Action("Give it up", begin, primary=True),
        )

    def _start(self, game: Game, offer_lesson: bool) -> None:
        helped = game.details.assisted
        self._store.save(game)
        self.table(game)
        if game.details.assisted and not helped and not game.details.practice:
            self._app.announce(SEEN_BEFORE)
        name = game.spec.name
        if offer_lesson and name not in self._app.settings.lessons_offered:
            self.note_lesson_offered(name)
            text = "A short lesson on the real table shows how it goes. You can also take it from the menu."
            self.say(
                f"New to {game.spec.title}?",
                text,
                dismiss("Skip"),
                Action("Take the lesson", partial(self.lesson, name), True),
            )

    def daily(self) -> None:
        today = date.today()
        saved, played = self._store.matches.get("daily"), self._store.daily_result(today.isoformat())
        if saved and saved.details.daily == today.isoformat():
            self.table(saved)
        elif played:
            score, par = number(played.totals[0]), number(sum(played.pars))
            text = f"You scored {score}, and par was {par}. A new round comes tomorrow."
            again = Action("Practise it", partial(self.practise, daily_round(today)))
            self.say(
                "Today’s round is played",
                text,
                again,
                Action("Review", partial(self.replay_past, played.id)),
                dismiss("OK", True),
            )
        else:
            self.start(daily_round(today), offer_lesson=True)

    def note_lesson_offered(self, name: str) -> None:
        if name not in (offered := self._app.settings.lessons_offered):
            self._app.change_settings(lessons_offered=(*offered, name))

    def lesson(self, name: str) -> None:
        self.note_lesson_offered(name)
        self._app.open(LessonTable(self._app, name))

    def after_lesson(self, lesson: LessonTable) -> None:
        """Back to where the lesson began. Whoever took all of it from the home screen goes on to a match."""
        self._app.close(lesson)
        if isinstance(self._app.top, Home) and lesson.number == len(lesson.lesson.steps) - 1:
            name = lesson.game.spec.name
            if saved := self._store.matches.get(name):
                self.table(saved)
            else:
                self.set_up(name)

    def replay(self, game: Game, index: int = 0, holes: int | None = None) -> None:
        from golfcards.app.tables.review import ReviewTable  # The solver and the bots would slow the launch.

        kind = ReviewTable if game.spec.name == "solitaire" else ReplayTable
        self._app.open(kind(self._app, game, index, holes or len(game.position.finished)))

    def replay_past(self, match_id: str) -> None:
        game, fault = self._store.past_match(match_id)
        if game:
            self.replay(game, holes=game.position.index + 1)
        if fault:
            self.say("This match is damaged", fault + " The moves before that can be replayed." * bool(game))

    def statistics(self, game: str | None = None) -> None:
        try:
            self._app.open(StatisticsDialog(self._app, self._store.results(), game))
        except Unreadable as error:
            self.say("The statistics can’t be shown", f"{error} Nothing in it has been changed.")
        self.tell_notices()

    def settings(self) -> None:
        self._app.open(SettingsDialog(self._app))

    def rules(self, name: str) -> None:
        self._app.open(RulesDialog(self._app, name, self._app.settings.setup(name).options))

    def quit(self) -> None:
        self._store.flush()
        top = self._app.top
        if self._store.would_lose_play and not (isinstance(top, Message) and top.title == _NOT_SAVED):
            text = f"{self._store.trouble}. If you quit now, what you played since the last save is lost. "
            text += "You can export a match to another disk from the menu at its table."
            self.say(_NOT_SAVED, text, Action("Quit anyway", self._stop), dismiss("Stay", primary=True))
        else:
            self._stop()

    def _stop(self) -> None:
        self._app.running = False

    def crash(self) -> None:
        """For the exception being handled. If even this dialog fails, the program ends."""
        log = write_log(self._store.folder)
        if self._app.screens and isinstance(self._app.top, CrashMessage):
            raise SystemExit(1)
        message = CrashMessage(self._app, log)
        self._app.switch(BareFelt(self._app))
        self._app.open(message)
