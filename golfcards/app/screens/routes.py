"""The interfaces through which a screen opens another, without importing it. The flows provide them."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from golfcards.core.cards import Cards
from golfcards.core.game import Game
from golfcards.core.teaching import Lesson
from golfcards.storage.players import Roster


class FileRoutes(Protocol):
    """Opens and exports matches as files."""

    def choose(self) -> None:
        """Asks the player for a file, and opens it."""

    def open(self, path: Path) -> None: ...

    def paste(self) -> None:
        """Opens the code, the match or the board that is on the clipboard."""

    def export(self, game: Game) -> None: ...


class FriendRoutes(Protocol):
    """Shares results with friends, and takes up their challenges."""

    def copy_result(self, game: Game) -> None:
        """Puts the result on the clipboard, as a message for a chat."""

    def invite(self, game: Game) -> None:
        """Offers the player the match that a friend's code describes."""

    def offer_finished(self, theirs: Game) -> None:
        """Replays a finished match. If its cards are new to the player, it offers to play them first."""

    def ask_for_code(self) -> None: ...


class MatchRoutes(Protocol):
    """Starts and resumes matches."""

    def table(self, game: Game) -> None:
        """Shows the match's table in place of all other screens, with no questions asked."""

    def practise(self, game: Game) -> None:
        """Opens the match as practice, unsaved, on top of the screen on show."""

    def show_unless_it_spoils(
        self, decks: Sequence[Cards], show: Callable[[], None], besides: str = ""
    ) -> None:
        """Calls `show`, but asks first if a match in play or one of today's dailies has these cards.

        The match in the save slot `besides` is no reason to ask.
        """

    def take_up(self, game: Game, offer_lesson: bool = False) -> None:
        """Starts a match from a file or a code, once `door.admit` has decided whether it counts."""

    def start(self, game: Game, offer_lesson: bool = False) -> None:
        """Saves and shows a new match. Asks first if that would end another, or give away its cards."""

    def rematch(self, game: Game) -> None: ...

    def challenge(self, name: str, step: int) -> None:
        """Starts a match of the named game against the bot of this level."""

    def note_last_scorecard(self, game: Game) -> None:
        """Tells the referee that the match's final scorecard has been shown."""


class DailyRoutes(Protocol):
    """Opens the daily rounds."""

    def calendar(self) -> None: ...

    def play(self, name: str, day: date | None = None) -> None:
        """Opens a game's daily, or its result if it has been played. By default a begun one, or today's."""


class LessonRoutes(Protocol):
    """Offers and opens the lessons."""

    def offer(self, game: Game) -> None:
        """Offers the first lesson that this match needs, unless it has been offered before."""

    def note_offered_for(self, game: Game) -> None:
        """Stops this match's lessons from being offered, since the player has begun without them."""

    def start(self, name: str, lesson: Lesson | None = None) -> None:
        """Opens a lesson of the named game, by default its first."""

    def after(self, name: str, completed: bool) -> None:
        """Leads on to a match when a lesson closes, if it was opened from Home and completed."""


class ReviewRoutes(Protocol):
    """Opens the screens that look back at a match."""

    def replay(self, game: Game, index: int = 0, holes: int | None = None) -> None:
        """Replays the hole at `index`, with the coach's remarks if it has any. `holes` limits how many."""

    def show_decision(self, game: Game, cursor: int) -> None:
        """Opens the review at the decision that was made after `cursor` moves of the match."""

    def verdict(self, game: Game) -> None: ...

    def puzzles(self) -> None: ...

    def watch_opponent(self, game: Game) -> None:
        """Replays how the bot played the deals that the player has finished in this match for one."""

    def replay_past(self, match_id: str) -> None:
        """Replays a match from the history, or says why it can't."""


class Routes(Protocol):
    """Everywhere that a screen can send the player. A `name` is a game's."""

    @property
    def friends(self) -> FriendRoutes: ...
    @property
    def files(self) -> FileRoutes: ...
    @property
    def matches(self) -> MatchRoutes: ...
    @property
    def dailies(self) -> DailyRoutes: ...
    @property
    def lessons(self) -> LessonRoutes: ...
    @property
    def reviews(self) -> ReviewRoutes: ...
    def home(self) -> None: ...
    def set_up(self, name: str) -> None: ...
    def players(self) -> None: ...
    def change_roster(self, roster: Roster) -> bool:
        """Replaces the list of players. False, after saying why, if unsaved play prevents it."""

    def statistics(self, game: str | None = None) -> None: ...
    def settings(self) -> None: ...
    def rules(self, name: str) -> None: ...
    def quit(self) -> None: ...
