"""What the games' searches for puzzles share."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from golfcards.core.game import Game
from golfcards.core.options import Value
from golfcards.core.puzzles import BookPuzzle
from golfcards.core.spec import GameSpec


class Find(NamedTuple):
    """A position that would make a puzzle. Its id and its rating are given when the book is put together."""

    puzzle: BookPuzzle
    difficulty: float  # only to compare within one game
    agrees_with_coach: Callable[[], bool]  # slow, so it is asked only of the finds that are chosen


def shuffled_game(spec: GameSpec, options: Mapping[str, Value], rng: Random) -> Game:
    """A match of one hole, from a shuffle that no deal number gives."""
    parsed = spec.options.parse({**options, "holes": 1})
    deck = sorted(spec.deck(parsed, 1))
    rng.shuffle(deck)
    return Game(spec, parsed, [tuple(deck)])


def play_one(game: Game, levels: Sequence[str], rng: Random) -> None:
    """Has a bot make the next move. `levels` has one for each seat."""
    seat = game.seat_to_move
    assert seat is not None
    game.play(str(game.spec.bots.POLICIES[levels[seat]](game.view(seat), rng)))
