"""Finds, in the background, those of the player's own mistakes that make fair puzzles."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from golfcards.app.coaching import Coaching
from golfcards.core.game import Game
from golfcards.progress.puzzle_rating import is_resting
from golfcards.session.analysis import Moment, moments, view_at
from golfcards.session.clear_mistakes import has_clear_answer
from golfcards.session.thinker import Thinker
from golfcards.storage.puzzle_tries import Try
from golfcards.storage.store import Store
from golfcards.storage.summaries import Puzzle


class Mistake(NamedTuple):
    """A decision in one of the player's past matches."""

    puzzle: Puzzle
    game: Game
    moment: Moment

    @property
    def id(self) -> str:
        """Its name among the player's tries."""
        return f"{self.puzzle.match_id}:{self.puzzle.cursor}"


class OwnMistakes:
    """Has the coach look over the player's unsolved mistakes, one at a time, and offers the clear ones."""

    def __init__(self, store: Store, thinker: Thinker, coaching: Coaching) -> None:
        self._store, self._thinker, self._coaching = store, thinker, coaching
        self._loaded: dict[Puzzle, Mistake | None] = {}  # None if its match is damaged
        self._is_clear: dict[Puzzle, bool] = {}

    def _unsolved(self, name: str, tries: Sequence[Try]) -> list[Mistake]:
        loaded = (self._loaded.get(each) for each in self._coaching.standing.puzzles)
        return [
            each for each in loaded if each and each.game.spec.name == name and not is_resting(each.id, tries)
        ]

    def ready(self, name: str, tries: Sequence[Try]) -> Mistake | None:
        """The latest mistake in this game that is known to be clear, and has not just been tried."""
        return next((each for each in self._unsolved(name, tries) if self._is_clear.get(each.puzzle)), None)

    def look_further(self, name: str, tries: Sequence[Try]) -> None:
        """Takes one small step toward having a mistake ready in this game. It is called once a frame."""
        if not self._thinker.idle or self.ready(name, tries):
            return
        if unjudged := [each for each in self._unsolved(name, tries) if each.puzzle not in self._is_clear]:
            puzzle, game, moment = unjudged[0]
            hole, view = game.positions[moment.cursor].hole, view_at(game, moment.cursor)
            job = partial(has_clear_answer, hole, view, moment.decision)
            self._thinker.chore(job, partial(self._is_clear.__setitem__, puzzle))
        elif unloaded := [each for each in self._coaching.standing.puzzles if each not in self._loaded]:
            self._loaded[unloaded[0]] = self._load(unloaded[0])

    def _load(self, puzzle: Puzzle) -> Mistake | None:
        game = self._store.results.past_match(puzzle.match_id)[0]
        moment = (
            next((each for each in moments(game) if each.cursor == puzzle.cursor), None) if game else None
        )
        return Mistake(puzzle, game, moment) if game and moment else None
