"""The public names, as outside programs use them."""

import dataclasses
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import golfcards
from golfcards import IllegalMove, MalformedMove, new_game
from golfcards.core.cards import PACK, label
from golfcards.games import GAMES
from tests.games.playing import play, play_at_random, refused

every_game = pytest.mark.parametrize("name", GAMES)


def test_the_package_and_its_bots_do_not_import_pygame():
    program = (
        "import sys, golfcards\n"
        "assert not [name for name in sys.modules if 'bots' in name.split('.')]\n"
        "for name in 'solitaire', 'sixcard', 'bouquet':\n"
        "    game = golfcards.new_game(name, deal=1)\n"
        "    game.play(golfcards.bot(name, 'easy').choose(game.view(game.seat_to_move)))\n"
        "    assert f'golfcards.games.{name}.bots' in sys.modules\n"
        "print('pygame' in sys.modules)"
    )
    folder = Path(golfcards.__file__).parent.parent
    assert subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True) == "False\n"


def test_the_example_of_the_design():
    game = new_game("sixcard", players=3, deal=42, holes=9, twos=-2)
    assert (game.seat_to_move, game.scores()) == (0, [0, 0, 0])
    move = golfcards.bot("sixcard", "hard", seed=1).choose(game.view(0))
    assert move in game.legal_moves()
    assert golfcards.load(play(game, move).record()).view(1) == game.view(1)


def test_players_read_ten():
    assert (label("TH"), label("XR")) == ("10♥", "Joker")


@every_game
def test_decks_give_the_exact_cards_and_the_number_of_holes(name):
    decks = new_game(name, deal=5, holes=2).record()["decks"]
    game = new_game(name, decks=decks)
    assert (game.options.holes, game.record()["decks"]) == (2, decks)
    assert game.view(0) == new_game(name, deal=5, holes=2).view(0)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("poker", {}),
        (None, {}),
        ([], {}),
        *((name, {"holes": holes}) for name in GAMES for holes in (0, 19, True, 1.0, "9", None, [1])),
        *(("sixcard", {"players": players}) for players in (1, 9, 10**30)),
        ("sixcard", {"twos": 0}),
        ("sixcard", {"jokers": 1}),
        ("sixcard", {"last_turn": None}),
        ("sixcard", {"rules": "wrap"}),
        ("sixcard", {"decks": [list(PACK)]}),
        ("solitaire", {"players": 2}),
        ("solitaire", {"rules": "Wrap"}),
        ("solitaire", {"decks": []}),
        ("solitaire", {"decks": list(PACK)}),
        ("solitaire", {"decks": [list(PACK[1:])]}),
        ("solitaire", {"decks": [[*PACK[1:], PACK[1]]]}),
        ("solitaire", {"decks": [[*PACK[1:], 7]]}),
        ("solitaire", {"decks": [list(PACK)], "holes": 2}),
        ("solitaire", {"decks": [list(PACK)], "deal": 1}),
        ("bouquet", {"players": 4}),
        ("bouquet", {"first": 3}),
    ],
)
def test_a_bad_option_is_a_value_error(name, options):
    with pytest.raises(ValueError, match=r"\.$"):
        new_game(name, **options)


@every_game
def test_malformed_and_illegal_are_different_value_errors(name):
    assert IllegalMove.__bases__ == MalformedMove.__bases__ == (ValueError,)
    game = new_game(name, deal=2)
    for move in "", "dance", None, 3, ["draw"], "x" * 100_000:
        refused(game, move, "^.{1,300}$", MalformedMove)
    refused(game, {"solitaire": "play KD", "sixcard": "draw", "bouquet": "drop KD"}[name], ".")


@every_game
def test_undo_and_redo_stop_at_the_ends_and_a_new_move_forgets_redo(name):
    game = new_game(name, deal=2)
    start, (first, second, *_) = game.view(0), game.legal_moves()
    assert not game.undo()
    assert not play(game, first).redo()
    assert game.undo()
    assert game.view(0) == start
    assert not play(game, second).redo()
    assert game.moves == [second]


@every_game
def test_the_next_hole_is_dealt_by_itself_and_undo_goes_back_over_it(name):
    game, rng = new_game(name, deal=8, holes=2), random.Random(1)
    while game.view(0).hole == 0:
        assert not any(game.scores())
        play_at_random(game, rng, 1)
    assert game.seat_to_move is not None
    assert game.scores() == game.hole_scores()[0] == list(game.view(0).totals)
    game.undo()
    assert (game.view(0).hole, game.hole_scores()) == (0, [])


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("solitaire", {"columns", "waste", "stock"}),
        ("sixcard", {"grids", "discard", "held", "stock"}),
        ("bouquet", {"hand", "bouquet", "trees"}),
    ],
)
def test_a_view_is_frozen_plain_and_holds_no_deal_number(name, keys):
    game = play_at_random(new_game(name, deal=987654321), random.Random(1), 5)
    view = game.view(0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.seat = 1
    assert keys <= view.to_dict().keys()
    assert "987654321" not in repr(view) + json.dumps(view.to_dict())
    assert len(view.history) >= 5
    assert view != play_at_random(game, random.Random(1), 1).view(0)


@pytest.mark.parametrize("seat", [-1, 3, True, None, "0"])
def test_only_real_seats_have_a_view(seat):
    with pytest.raises(ValueError, match="seats are 0 to 2"):
        new_game("bouquet").view(seat)


def test_a_bot_refuses_what_it_cannot_play():
    with pytest.raises(ValueError, match=r"no bouquet level 'expert'.*easy, medium, hard"):
        golfcards.bot("bouquet", "expert")
    with pytest.raises(ValueError, match="no game"):
        golfcards.bot("arena", "easy")
    game, player = new_game("bouquet", deal=1), golfcards.bot("bouquet", "easy")
    with pytest.raises(ValueError, match="not this seat's turn"):
        player.choose(game.view(0))
    for other in game, new_game("solitaire").view(0):
        with pytest.raises(ValueError, match="needs a view of bouquet"):
            player.choose(other)
