"""Has a bot try a challenge, against the rivals that a player would meet."""

import gzip
import json
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Protocol, cast

from golfcards.core.game import Game
from golfcards.core.spec import Policy
from golfcards.core.tour import PLAYER, Challenge
from golfcards.games.bot import Bot
from golfcards.session.tour import Event, Luck

Lines = dict[str, dict[str, list[str]]]  # by event and deal: every seat's moves


class Players(Protocol):
    """What `tools/tour/GAME` must hold. Like any policy, these are given a view and nothing else."""

    def at_level(self, challenge: Challenge, level: int) -> Policy:
        """A player of this level who plays for the goal. Level 0 is a little weaker than level 1."""

    def finder(self, challenge: Challenge) -> Policy:
        """A strong player who goes for three stars."""


def players_of(name: str) -> Players:
    return cast(Players, import_module(f"tools.tour.{name}"))


def attempt(event: Event, luck: Luck, policy: Policy, rng: Random) -> Game:
    """Plays one try at a challenge, until it is over or lost."""
    assert event.challenge
    game = event.dealt(luck)
    while (seat := game.seat_to_move) is not None:
        view, level = game.view(seat), game.details.seats[seat].level
        if seat == PLAYER and event.challenge.goal.is_lost(view):
            break
        game.play(str(Bot(event.game, level, luck.bot_seed).decide(view) if level else policy(view, rng)))
    return game


def _lines_path(name: str) -> Path:
    return Path(__file__).parents[2] / "tests" / "games" / name / "tour_lines.json.gz"


def read_lines(name: str) -> Lines:
    """The three-star lines that prove the named game's pools."""
    path = _lines_path(name)
    return cast(Lines, json.loads(gzip.decompress(path.read_bytes()))) if path.exists() else {}


def write_lines(name: str, lines: Lines) -> None:
    _lines_path(name).write_bytes(gzip.compress(json.dumps(lines, sort_keys=True).encode(), mtime=0))
