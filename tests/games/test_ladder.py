"""The eight levels of every game."""

import random

import pytest

from golfcards import bot, new_game
from golfcards.core.details import LEVELS, NAMED_LEVELS
from golfcards.core.ladder import Mix
from golfcards.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_the_named_levels_are_numbered_ones_too(name):
    policies = GAMES[name].bots.POLICIES
    assert NAMED_LEVELS["hard"] == "8"
    assert all(policies[word] is policies[level] for word, level in NAMED_LEVELS.items())
    assert len({policies[level] for level in LEVELS}) == len(set(GAMES[name].words.STYLES)) == 8


@pytest.mark.parametrize(
    "name", ["solitaire", "tripeaks", "sixcard", "bouquet"]
)  # with turns of several moves
def test_a_mixed_level_keeps_to_one_way_through_a_turn(name):
    policies, game = GAMES[name].bots.POLICIES, new_game(name, deal=3, holes=2)
    mixed = getattr(policies["3"], "policy", policies["3"])
    mix, ways, in_mid_turn = Mix(lambda *_: False, lambda *_: True, 0.5, mixed.turn_of), [], 0
    while (seat := game.seat_to_move) is not None:
        view = game.view(seat)
        ways.append(mix(view, random.Random(len(ways))))
        goes_on = getattr(view, "chain", 0) or getattr(view, "held", None)
        if goes_on or (getattr(view, "actions", 0) == 1 and not view.opening):
            in_mid_turn += 1
            assert ways[-1] == ways[-2]
        game.play(bot(name, "2").choose(view))
    assert in_mid_turn > 10 and set(ways) == {False, True}


@pytest.mark.parametrize("name", [name for name, spec in GAMES.items() if spec.has_par])
def test_level_1_overlooks_nothing_once_the_stock_is_empty(name):
    for deal in range(1, 30):
        game = new_game(name, deal=deal, holes=1)
        while game.seat_to_move is not None:
            move = bot(name, "1").choose(game.view(0))
            assert move in game.legal_moves()
            game.play(move)
