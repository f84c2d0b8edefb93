"""What a hint says, and when it comes too late."""

from dataclasses import replace

import pytest

from golfcards.games.bot import Bot
from golfcards.session.hints import Advice, Hints
from golfcards.session.session import Session
from golfcards.session.thinker import Thinker
from tests.session.coached import played, seated


class Table:
    def __init__(self, game):
        self.game, self.session, self.thinker = game, Session(game), Thinker(use_process=False)
        self.advice = []
        self.hints = Hints(self.session, self.thinker, self.advice.append)

    def move(self):
        self.session.play(self.game.view(self.game.seat_to_move).moves()[0])


@pytest.fixture
def before_a_take():
    """The second hole of a match, where the strongest bot would take the discard."""
    game = played("sixcard", ("1", None), holes=2)
    game.details = replace(game.details, bot_seed=7)
    for cursor in reversed(range(game.cursor)):
        game.seek(cursor)
        if game.seat_to_move == 1 and Bot("sixcard", "8", 7).choose(game.view(1)) == "take":
            break
    assert game.position.index == 1
    return Table(game)


def test_a_hint_is_the_strongest_bots_move_and_counts_as_help_at_once():
    table = Table(seated("tripeaks"))
    table.hints.ask()
    assert table.hints.thinking and table.game.details.assisted and not table.advice
    table.thinker.poll()
    move, reason = Bot("tripeaks", "8").decide_with_reason(table.game.view(0))
    assert table.advice == [Advice((move,), reason)] and not table.hints.thinking


def test_a_hint_to_take_the_discard_says_where_it_goes(before_a_take, monkeypatch):
    table, game, asked, decide = before_a_take, before_a_take.game, [], Bot.decide
    monkeypatch.setattr(Bot, "decide", lambda bot, view: asked.append((bot, view)) or decide(bot, view))
    table.hints.ask()
    table.thinker.poll()
    assert table.hints.thinking and not table.advice
    table.thinker.poll()
    bot, first = Bot("sixcard", "8", 7), game.view(1)
    game.play("take")
    assert asked == [(bot, first), (bot, game.view(1))]
    take, reason = bot.decide_with_reason(first)
    assert table.advice == [Advice((take, bot.decide(game.view(1))), reason)]


@pytest.mark.parametrize("answers_in_time", [0, 1])
def test_a_hint_that_comes_after_the_next_move_is_dropped(before_a_take, answers_in_time):
    table = before_a_take
    table.hints.ask()
    if answers_in_time:
        table.thinker.poll()
    table.move()
    assert not table.hints.thinking
    table.thinker.poll()
    assert table.thinker.idle and not table.advice


def test_asking_again_does_not_start_the_thought_afresh(before_a_take):
    for _ in range(2):
        before_a_take.hints.ask()
        before_a_take.thinker.poll()
    assert len(before_a_take.advice) == 1


def test_on_a_bots_turn_there_is_no_hint_and_no_help():
    table = Table(seated("sixcard", ("1", None)))
    assert table.game.seat_to_move == 0
    table.hints.ask()
    assert table.thinker.idle and not table.game.details.assisted
