"""In a game for one, the opponent plays the same deals by itself, as blind as the player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from golfcards.core.details import Details
from golfcards.core.game import Game
from golfcards.core.hole import Hole
from golfcards.games import GAMES
from golfcards.games.bot import Bot
from golfcards.session.thinker import Thinker

_SLOW_FROM = 6  # The levels below play a hole within a frame or two.


def play_alone(bot: Bot, hole: Hole) -> tuple[str, ...]:
    """The bot's moves to the end of the hole."""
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
    """What this level makes of a hole."""
    return _score_after(game_name, hole, play_alone(Bot(game_name, level), hole))


def _next_job(game: Game) -> "partial[tuple[str, ...]]":
    details = game.details
    assert details.opponent and details.opponent.level
    hole = game.spec.deal(game.options, 0, game.decks[len(details.opponent_moves)])
    return partial(play_alone, Bot(game.spec.name, details.opponent.level, details.bot_seed), hole)


def _note(game: Game, index: int, moves: tuple[str, ...]) -> None:
    if len(game.details.opponent_moves) == index:
        game.details = replace(game.details, opponent_moves=(*game.details.opponent_moves, moves))


def think_ahead(game: Game, thinker: Thinker) -> None:
    """Has a slow opponent play the hole in hand in the background, so that nobody waits at its end."""
    opponent, done = game.details.opponent, len(game.details.opponent_moves)
    if opponent and opponent.step >= _SLOW_FROM and done <= game.position.index and not thinker.busy:
        thinker.ask(_next_job(game), partial(_note, game, done))


def opponent_scores(game: Game) -> list[int]:
    """For each hole that the player has finished. Those that the opponent has yet to play, it plays now."""
    if game.details.opponent is None:
        return []
    finished = len(game.position.finished)
    for index in range(len(game.details.opponent_moves), finished):
        _note(game, index, _next_job(game)())
    return [
        _score_after(game.spec.name, game.spec.deal(game.options, 0, deck), moves)
        for deck, moves in zip(game.decks[:finished], game.details.opponent_moves, strict=False)
    ]


def opponents_match(game: Game, holes: int) -> Game:
    """The first holes as the opponent played them, for a replay."""
    assert game.details.opponent
    theirs = Game(game.spec, game.options, game.decks, game.deals)
    theirs.details = Details((game.details.opponent,), game.details.id)
    for moves in game.details.opponent_moves[:holes]:
        for move in moves:
            theirs.play(move)
    return theirs
