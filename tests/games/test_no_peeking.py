"""Two games that differ only in cards hidden from a seat give it the same view, bot move and hint."""

import random

import pytest

from golfcards import bot, new_game
from golfcards.core.details import LEVELS
from golfcards.games import GAMES
from tests.games.playing import support, twin

TABLES = [(name, options) for name in GAMES for options in support(name).TABLES]
MOMENTS = 8


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "options"), TABLES)
def test_hidden_cards_change_no_view_move_or_hint(name, options, level):
    game, rng = new_game(name, deal=11 + len(options), holes=1, **options), random.Random(level)
    while (seat := game.seat_to_move) is not None:
        game.play(bot(name, "medium").choose(game.view(seat)))
    different, moments = 0, min(MOMENTS, game.cursor)
    for cursor in sorted(rng.sample(range(game.cursor), moments)):
        game.seek(cursor)
        seat = game.seat_to_move
        other = twin(game, seat, rng)
        different += other.position.hole != game.position.hole
        assert other.view(seat) == game.view(seat)
        hint = bot(name, level, seed=3).hint(game.view(seat))
        assert hint.move in game.legal_moves()
        assert bot(name, level, seed=3).choose(other.view(seat)) == hint.move
        assert bot(name, level, seed=3).hint(other.view(seat)) == hint
    assert different > (moments - 1) // 2
