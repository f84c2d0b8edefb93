"""A take-back is free unless the player has learned something since."""

import pytest

import golfcards
from golfcards.core.details import Seat
from golfcards.session.session import Session
from tools.driver import seated

ANN, BO = Seat("Ann"), Seat("Bo")


def undone(name, kinds, *seats):
    """Whether an undo is help, after the first legal move of each of these kinds."""
    we_begin = {"first": 2} if name == "bouquet" else {}
    game = seated(golfcards.new_game(name, deal=2, holes=1, **we_begin), *seats)
    for kind in kinds.split():
        game.play(next(move for move in game.legal_moves() if move.startswith(kind)))
    session, cursor = Session(game), game.cursor
    is_help = session.undo_is_help
    session.undo()
    assert game.cursor < cursor and game.details.assisted == is_help
    return is_help


@pytest.mark.parametrize(
    ("name", "kinds", "is_help"),
    [
        ("solitaire", "play", False),
        ("solitaire", "draw", True),
        ("solitaire", "draw " * 16, True),
        ("sixcard", "open", True),
        ("sixcard", "open open draw", True),
        ("sixcard", "open open take", False),
        ("sixcard", "open open take swap", False),  # for a card that was face up
        ("sixcard", "open open draw discard", False),
        ("sixcard", "open open draw discard take", True),  # The bot has answered.
        ("bouquet", "pla", False),
        ("bouquet", "pla pla", True),  # The bot has answered.
        ("bouquet", "pla pla pla pla split", False),
    ],
)
def test_only_a_new_card_or_an_answer_makes_an_undo_help(name, kinds, is_help):
    assert undone(name, kinds) == is_help


def test_a_card_that_a_friend_has_seen_is_a_new_card():
    assert undone("bouquet", "pla", ANN, BO)


@pytest.mark.parametrize("peaks", ["hidden", "open"])
def test_in_tripeaks_it_is_help_just_where_a_card_turned_up_or_the_hole_ended(peaks):
    game = seated(golfcards.new_game("tripeaks", deal=2, holes=1, peaks=peaks))
    session, outcomes = Session(game), set()
    while not session.over:
        before = game.view(0).unseen
        session.play(game.view(0).moves()[0])
        assert session.undo_is_help == (session.over or game.view(0).unseen != before)
        outcomes.add(session.undo_is_help)
    assert outcomes == {False, True}


def test_a_restart_is_judged_by_every_move_that_it_takes_back():
    game = seated(golfcards.new_game("solitaire", deal=2, holes=1))
    session = Session(game)
    while not (session.restart_is_help and not session.undo_is_help):
        assert session.restart_is_help == ("draw" in game.moves)
        session.play(game.view(0).moves()[0])
    session.restart()
    assert game.details.assisted
