"""Looking back at a match: replays, reviews, the verdict and puzzles."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from golfcards.app.coaching import Coaching
from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.message import say
from golfcards.app.screens.routes import Routes
from golfcards.core.game import Game
from golfcards.core.messages import Text
from golfcards.core.phrases import sentences
from golfcards.games import GAMES
from golfcards.progress.referee import Referee
from golfcards.session.analysis import is_coached, moments
from golfcards.session.opponent import opponents_match
from golfcards.session.thinker import Thinker
from golfcards.storage.summaries import Puzzle


class Reviews:
    """Opens the screens that look back at a match: replays, the coach's review and verdict, and puzzles."""

    def __init__(
        self, stage: Stage, go: Routes, referee: Referee, thinker: Thinker, coaching: Coaching
    ) -> None:
        self._stage, self._go = stage, go
        self._referee, self._store = referee, referee.store
        self._thinker, self._coaching = thinker, coaching

    def replay(self, game: Game, index: int = 0, holes: int | None = None) -> None:
        from golfcards.app.screens.tables.replay import ReplayTable
        from golfcards.app.screens.tables.review import ReviewTable

        stage, secrets, holes = self._stage, self._referee.secrets, holes or len(game.position.finished)
        if is_coached(game):
            stage.open(ReviewTable(stage, self._go, secrets, self._coaching.analysis_of(game), index, holes))
        else:
            stage.open(ReplayTable(stage, self._go, secrets, game, index, holes))

    def show_decision(self, game: Game, cursor: int) -> None:
        from golfcards.app.screens.tables.review import ReviewTable

        self.replay(game, game.positions[cursor].index)
        if isinstance(review := self._stage.top, ReviewTable):
            review.show_decision(cursor)

    def show_past_decision(self, match_id: str, cursor: int) -> None:
        game, fault = self._store.results.past_match(match_id)
        if game and not fault and cursor < game.cursor:
            decks = game.decks[: len(game.position.finished)]
            self._go.matches.show_unless_it_spoils(decks, partial(self.show_decision, game, cursor))
        else:
            say(self._stage, Text("This match is damaged"), fault or Text("That move is missing from it."))

    def habits(self, name: str) -> None:
        from golfcards.app.screens.dialogs.habits import HabitsDialog

        self._stage.open(HabitsDialog(self._stage, self._go, self._coaching, GAMES[name]))

    def verdict(self, game: Game) -> None:
        from golfcards.app.screens.dialogs.verdict import VerdictDialog

        self._stage.open(VerdictDialog(self._stage, self._go, self._coaching, game))

    def puzzles(self, waiting: Sequence[Puzzle] | None = None) -> None:
        """Opens the first of the `waiting` puzzles, which by default are all the player's unsolved ones.

        A puzzle asks the player to try a decision from one of their past matches again.
        """
        from golfcards.app.screens.tables.puzzle import PuzzleTable

        rest = list(self._coaching.standing.puzzles if waiting is None else waiting)
        while rest:
            puzzle = rest.pop(0)
            game = self._store.results.past_match(puzzle.match_id)[0]
            decisions = moments(game) if game else ()
            moment = next((each for each in decisions if each.cursor == puzzle.cursor), None)
            solve = partial(self._coaching.solve, puzzle)
            if game and moment:
                go_on = partial(self.puzzles, rest)
                self._stage.open(
                    PuzzleTable(self._stage, self._go, self._thinker, game, moment, len(rest), solve, go_on)
                )
                return
            solve()  # Its match is damaged, so it would wait for ever.

    def watch_opponent(self, game: Game) -> None:
        from golfcards.app.screens.tables.replay import ReplayTable
        from golfcards.progress.door import admit

        holes = game.details.settled  # A replay shows hidden cards, so the hole in play is left out.
        theirs = admit(opponents_match(game, holes), self._referee, date.today())
        self._stage.open(ReplayTable(self._stage, self._go, self._referee.secrets, theirs, holes - 1, holes))

    def replay_past(self, match_id: str) -> None:
        game, fault = self._store.results.past_match(match_id)
        if game:
            self.replay(game, holes=game.position.index + 1)
        if fault:
            text = sentences(fault, Text("The moves before that can be replayed.") if game else None)
            say(self._stage, Text("This match is damaged"), text)
