"""Samples decisions from bots' games of Bouquet, and keeps them on disk with their play-outs."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random

from golfcards import bot, new_game
from golfcards.core.details import LEVELS
from golfcards.core.game import Game
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.rules.view import PLAYERS, View

TUNING = range(1001, 1201)  # the deals to which the coach is fitted
HELD_BACK = 910_001  # the first deal of those that nothing may be tuned on
_LIVELY_EVERY = 5  # deals
_CARELESS = (
    0.1  # the share of moves that a level below 8 makes at random, as people make moves that no bot does
)


@dataclass
class Decision:
    """A move that was not the hint's, made while another player still held cards."""

    deal: int
    before: list[str]  # the deal's moves so far
    own_turn: list[str]  # the move, and then level 8's moves to the end of the turn
    hinted_turn: list[str]  # the same for the hint's move
    # For each pair of play-outs, how many points better the hinted turn did, against the others' mean.
    gaps: list[float] = field(default_factory=list)

    def position(self) -> tuple[Hole, View]:
        """The deal as it stood before the move, and what the mover saw of it."""
        game = _replayed(self.deal, self.before)
        hole = game.position.hole
        assert isinstance(hole, Hole)
        view = game.view(hole.seat)
        assert isinstance(view, View)
        return hole, view


def _replayed(deal: int, moves: list[str]) -> Game:
    game = new_game("bouquet", deal=deal, lively=deal % _LIVELY_EVERY == 0)
    for move in moves:
        game.play(move)
    return game


def _whole_turn(deal: int, before: list[str], move: str) -> list[str]:
    game, turn = _replayed(deal, before), [move]
    seat = game.seat_to_move
    assert seat is not None
    game.play(move)
    while game.seat_to_move == seat and game.view(seat).is_mid_sequence:
        turn.append(bot("bouquet", "8").choose(game.view(seat)))
        game.play(turn[-1])
    return turn


def sample(deal: int, count: int) -> list[Decision]:
    """Has three bots of random levels play the deal, and draws up to `count` of their decisions at random."""
    rng, game = Random(deal), _replayed(deal, [])
    levels = rng.choices(LEVELS, k=PLAYERS)
    moves: list[str] = []
    choices = []
    while (seat := game.seat_to_move) is not None:
        view = game.view(seat)
        assert isinstance(view, View)
        move = bot("bouquet", levels[seat]).choose(view)
        if levels[seat] != LEVELS[-1]:
            if rng.random() < _CARELESS:
                move = rng.choice(view.legal_moves())
            if sum(view.hand_sizes) > len(view.hand):
                choices.append((len(moves), view))
        moves.append(move)
        game.play(move)
    rng.shuffle(choices)
    found: list[Decision] = []
    for at, view in choices:
        if len(found) < count and (hint := bot("bouquet", "8").choose(view)) != moves[at]:
            own, hinted = (_whole_turn(deal, moves[:at], first) for first in (moves[at], hint))
            found.append(Decision(deal, moves[:at], own, hinted))
    return found


class Cache:
    """A folder with one file for each deal, which holds that deal's decisions and their play-outs."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def decisions(self, deal: int, count: int) -> list[Decision]:
        """The deal's decisions as they were saved, or else `count` newly sampled ones."""
        file = self._folder / f"{deal}.json"
        if file.exists():
            return [Decision(**each) for each in json.loads(file.read_bytes())]
        return sample(deal, count)

    def save(self, deal: int, decisions: list[Decision]) -> None:
        draft = self._folder / f"{deal}.draft"
        draft.write_text(json.dumps(list(map(asdict, decisions))), "utf-8")
        draft.replace(draft.with_suffix(".json"))
