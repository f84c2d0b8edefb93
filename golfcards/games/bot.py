"""Computer players. A bot is given a View and nothing else, so it cannot peek."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol

from golfcards.core.errors import quoted
from golfcards.core.hole import View
from golfcards.games import spec_of

__all__ = ["Bot", "Hint", "Policy", "bot"]

Policy = Callable[[Any, random.Random], str]


class _GameBots(Protocol):
    """What the module golfcards.bots.<game> provides."""

    POLICIES: Mapping[str, Policy]  # easy, medium, hard, and the arena's baselines

    def explain(self, view: Any, move: str) -> str:
        """One true line on what the move achieves."""


@dataclass(frozen=True)
class Hint:
    move: str
    reason: str


@dataclass(frozen=True)
class Bot:
    """It keeps no state: the same seed and view always give the same move, also after an undo or a resume."""

    game: str
    level: str
    seed: int = 0

    def choose(self, view: View) -> str:
        if not isinstance(view, View) or not isinstance(
            getattr(view, "options", None), spec_of(self.game).options
        ):
            raise ValueError(f"This bot needs a view of {self.game}.")
        if view.seat_to_move != view.seat:
            raise ValueError("It is not this seat's turn.")
        rng = random.Random(f"{self.seed} {view!r}")
        return _bots(self.game).POLICIES[self.level](view, rng)

    def hint(self, view: View) -> Hint:
        move = self.choose(view)
        return Hint(move, _bots(self.game).explain(view, move))


def _bots(game: str) -> _GameBots:
    # Imported on first use, so that no game pays for another's tables.
    return import_module(f"golfcards.games.{spec_of(game).name}.bots")


def bot(game: str, level: str, seed: int = 0) -> Bot:
    """A bot for one of the games, at the level easy, medium or hard."""
    levels = _bots(game).POLICIES
    if not isinstance(level, str) or level not in levels:
        raise ValueError(f"There is no {game} level {quoted(level)}. The levels are {', '.join(levels)}.")
    return Bot(game, level, seed)
