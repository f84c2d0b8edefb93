"""The optional opponent in a one-player game: a bot that plays the same deals as the player.

The bot sees no more of the cards than the player does.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from golfcards.core.details import Details
from golfcards.core.game import Game
from golfcards.core.hole import Hole, Move
from golfcards.core.race import Race
from golfcards.games import GAMES
from golfcards.games.bot import Bot
from golfcards.session.race import race
from golfcards.session.session import hole_on_show
from golfcards.session.thinker import Thinker

_SLOW_FROM = 6  # The levels below play a hole within a frame or two.
_HOLES_AHEAD = 2  # with the one in play


@lru_cache(maxsize=8)  # The race asks again after each of the player's moves.
def play_alone(bot: Bot, hole: Hole) -> tuple[str, ...]:
    """Has the bot play a one-seat hole to its end, and returns its moves."""
    moves = []
    while hole.seat_to_move is not None:
        move = bot.decide(hole.view(0, 0, (0,)))
        hole = hole.play(move, tuple)
        moves.append(str(move))
    return tuple(moves)


@lru_cache(maxsize=64)
def _score_after(game_name: str, hole: Hole, moves: Sequence[str]) -> int:
    for move in moves:
        hole = hole.play(GAMES[game_name].parse_move(move), tuple)
    return hole.scores()[0]


@lru_cache(maxsize=64)
def blind_score(game_name: str, level: str, hole: Hole) -> int:
    """The score that a bot of this level makes on a one-seat hole, without seeing the hidden cards."""
    return _score_after(game_name, hole, play_alone(Bot(game_name, level), hole))


def _bot(game: Game) -> Bot:
    details = game.details
    assert details.opponent and details.opponent.level
    return Bot(game.spec.name, details.opponent.level, details.bot_seed)


def _store_moves(game: Game, moves: Sequence[str]) -> None:
    """Stores the opposing bot's moves for one more hole in `game.details`, which is saved with the match."""
    game.details = replace(game.details, opponent_moves=(*game.details.opponent_moves, tuple(moves)))


class OpponentTurns:
    """Plays the opposing bot's holes in advance and in the background, so that the player need not wait.

    This is for a one-player game, and only for the bots that are slow to choose their moves.
    """

    def __init__(self, game: Game, thinker: Thinker) -> None:
        self._game, self._thinker = game, thinker
        self._index = -1  # of the hole that it has begun
        self._hole: Hole
        self._moves: list[str] = []
        self._race: Race[Any] | None = None
        self._raced: object = None  # what that was made from

    @property
    def _holes_done(self) -> int:
        return len(self._game.details.opponent_moves)

    def _moves_in(self, index: int) -> Sequence[str]:
        """The bot's moves in this hole, as far as it has chosen them."""
        game = self._game
        assert game.details.opponent
        if index < self._holes_done:
            return game.details.opponent_moves[index]
        if game.details.opponent.level_number < _SLOW_FROM:
            return play_alone(_bot(game), game.fresh_hole(index))
        return self._moves if index == self._index else ()

    def race(self) -> Race[Any] | None:
        """What the player may know of the bot's play in the hole on show. None if there is no opponent."""
        game = self._game
        if game.details.opponent:
            index = hole_on_show(game)
            state = index, game.position, len(game.details.opponent_moves), len(self._moves)
            if self._raced != state:
                self._race, self._raced = race(game, self._moves_in(index)), state
        return self._race

    def update(self) -> bool:
        """Keeps the bot thinking. True if the race has changed since it was last asked for."""
        self._think()
        return self._race != self.race()

    def _think(self) -> None:
        """Asks the background process, if it is idle, for the opposing bot's next move.

        Does nothing once the bot has finished both the player's current hole and the next.
        """
        game, opponent = self._game, self._game.details.opponent
        wanted = min(game.position.index + _HOLES_AHEAD, game.options.holes)
        if (
            not opponent
            or opponent.level_number < _SLOW_FROM
            or self._holes_done >= wanted
            or not self._thinker.idle
        ):
            return
        if self._index != self._holes_done:
            self._index, self._hole, self._moves = self._holes_done, game.fresh_hole(self._holes_done), []
        if self._hole.seat_to_move is None:  # The deal allows no move.
            _store_moves(game, ())
        else:
            self._thinker.chore(partial(_bot(game).decide, self._hole.view(0, 0, (0,))), self._play)

    def _play(self, move: Move) -> None:
        if self._index == self._holes_done:
            self._hole = self._hole.play(move, tuple)
            self._moves.append(str(move))
            if self._hole.seat_to_move is None:
                _store_moves(self._game, self._moves)

    def catch_up(self) -> None:
        """Plays the rest of the opposing bot's current hole at once, if the player has finished that hole."""
        if self._index == self._holes_done < len(self._game.position.finished):
            _store_moves(self._game, [*self._moves, *play_alone(_bot(self._game), self._hole)])


def opponent_scores(game: Game) -> list[int]:
    """The opposing bot's score in each hole that the player has finished, in a one-player game.

    If the bot has not played some of those holes yet, they are played now.
    """
    if game.details.opponent is None:
        return []
    finished = len(game.position.finished)
    for index in range(len(game.details.opponent_moves), finished):
        _store_moves(game, play_alone(_bot(game), game.fresh_hole(index)))
    return [
        _score_after(game.spec.name, game.fresh_hole(index), moves)
        for index, moves in enumerate(game.details.opponent_moves[:finished])
    ]


def opponents_match(game: Game, holes: int) -> Game:
    """Builds a match from the opposing bot's moves in the first `holes` holes, to be watched as a replay."""
    assert game.details.opponent
    theirs = Game(game.spec, game.options, game.decks, game.deals)
    theirs.details = Details((game.details.opponent,))
    for moves in game.details.opponent_moves[:holes]:
        for move in moves:
            theirs.play(move)
    return theirs
