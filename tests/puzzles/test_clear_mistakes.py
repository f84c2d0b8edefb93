"""Which of a player's own mistakes make fair puzzles."""

from types import SimpleNamespace

import pytest

import golfcards
from golfcards.games.sixcard import coach
from golfcards.session.clear_mistakes import has_clear_answer


@pytest.mark.parametrize(
    ("losses", "is_clear"),
    [
        ([3, 0, 1, 1, 1, 1, 1], True),
        ([3, 0, 0.2, 0, 1, 1, 1], True),
        ([3, 0, 0.5, 1, 1, 1, 1], False),  # One move is neither right nor wrong.
        ([3, 0, 0, 0, 0, 1, 1], False),  # Most are right.
        ([2, 0, 1, 1, 1, 1, 1], False),  # It was only a slip.
        ([3, 0], False),
    ],
)
def test_the_right_move_must_be_clearly_best_among_more_than_two(monkeypatch, losses, is_clear):
    game = golfcards.new_game("sixcard", deal=1)
    for move in ("open 1", "open 1", "draw"):
        game.play(move)
    moves = game.view(0).moves()[: len(losses)]
    monkeypatch.setattr(
        coach, "prices", lambda _: SimpleNamespace(loss=lambda each: losses[moves.index(each[0])])
    )
    view = game.view(0)
    monkeypatch.setattr(type(view), "moves", lambda _: moves)
    assert has_clear_answer(game.position.hole, view, (moves[0],)) == is_clear
