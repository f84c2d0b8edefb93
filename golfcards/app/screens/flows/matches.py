"""Starting, resuming and replacing a match, with the questions that come first."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.message import dismiss, say
from golfcards.app.screens.dialogs.standing import ask_before_spoiling
from golfcards.app.screens.routes import (
    Routes,
)
from golfcards.app.screens.tables.match import SEEN_BEFORE, MatchTable
from golfcards.core.cards import Cards
from golfcards.core.game import Game
from golfcards.games import GAMES
from golfcards.progress.referee import Referee
from golfcards.progress.spoilers import slots_spoiled_by
from golfcards.session.session import has_begun, is_under_way
from golfcards.session.setup import as_practice, rematch
from golfcards.session.thinker import Thinker
from golfcards.storage.matches import SLOTS, slot_of
from golfcards.table.action import Action


class Matches:
    def __init__(self, stage: Stage, go: Routes, referee: Referee, thinker: Thinker) -> None:
        self._stage, self._go = stage, go
        self._referee, self._store, self._thinker = referee, referee.store, thinker

    def table(self, game: Game) -> None:
        self._stage.switch(MatchTable(self._stage, self._go, self._referee, self._thinker, game))

    def practise(self, game: Game) -> None:
        """On top of the screen on show, and not saved."""
        self.show_unless_it_spoils(game.decks, partial(self._practise, as_practice(game)))

    def _practise(self, game: Game) -> None:
        self._stage.open(MatchTable(self._stage, self._go, self._referee, self._thinker, game, stored=False))

    def show_unless_it_spoils(
        self, decks: Sequence[Cards], show: Callable[[], None], besides: str = ""
    ) -> None:
        """Asks first if a match in play, or one of today's dailies, has these cards. `besides` is a slot."""
        today = date.today()
        slot = next((each for each in slots_spoiled_by(decks, self._referee, today) if each != besides), None)
        if slot is None:
            show()
            return
        name, saved = SLOTS[slot], self._store.saves.matches.get(slot)
        is_at_stake = saved and set(saved.decks).intersection(decks)
        play_own = (
            partial(self.table, saved)
            if saved and is_at_stake
            else partial(self._go.dailies.play, name, today)
        )
        ask_before_spoiling(self._stage, GAMES[name].title, slot != name, play_own, show)

    def take_up(self, game: Game, offer_lesson: bool = False) -> None:
        """Starts a match that has come in by the door."""
        if game.details.practice:
            self._start_practice(game)
        else:
            self.start(game, offer_lesson)

    def _start_practice(self, game: Game) -> None:
        """Saved like any match, unless it would take the place of one that counts."""
        old = self._store.saves.matches.get(slot_of(game))
        if old and not old.details.practice and (has_begun(old) or old.seat_to_move is None):
            self.practise(game)
        else:
            self.start(game)
        if isinstance(self._stage.top, MatchTable) and self._stage.top.game is game:
            self._stage.announce("This is practice: it does not join your record")

    def start(self, game: Game, offer_lesson: bool = False) -> None:
        """Asks first, if that would end an unfinished match or give away another's cards."""
        replace = partial(self._replace_match, game, offer_lesson)
        self.show_unless_it_spoils(game.decks, replace, besides=slot_of(game))

    def _replace_match(self, game: Game, offer_lesson: bool) -> None:
        old = self._store.saves.matches.get(slot_of(game))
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
        if offer_lesson:
            self._go.lessons.offer(game)

    def rematch(self, game: Game) -> None:
        self.start(rematch(game, self._stage.settings.setup(game.spec.name)))

    def challenge(self, name: str, step: int) -> None:
        self.start(self._stage.settings.setup(name).against(step).start(), offer_lesson=True)

    def note_last_scorecard(self, game: Game) -> None:
        self._referee.note_last_scorecard(game)
