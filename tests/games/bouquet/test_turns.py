"""The log, the tracker and the marks, which are worked out from a View, against the whole game."""

import random
from dataclasses import replace

import pytest

from golfcards import bot, new_game
from golfcards.core.cards import ALL_CARDS
from golfcards.games.bouquet import SPEC
from golfcards.games.bouquet.rules.moves import Drop
from golfcards.games.bouquet.turns import turns_of, view_at
from golfcards.games.bouquet.worth import Where, drop_cost, gains, points, whereabouts
from golfcards.session.setup import lesson_game
from tests.games.playing import play


def finished(deal):
    """Half at random, so that every kind of move comes up."""
    game, rng = new_game("bouquet", deal=deal, first=deal % 3), random.Random(deal)
    while (seat := game.seat_to_move) is not None:
        careful = rng.random() < 0.6
        game.play(
            bot("bouquet", "easy").choose(game.view(seat)) if careful else rng.choice(game.legal_moves())
        )
    return game


@pytest.fixture(scope="module", params=range(1, 7))
def game(request):
    return finished(request.param)


def test_any_past_view_can_be_had_from_the_last(game):
    last = game.view(0)
    for position in game.positions:
        then = position.hole.view(0, 0, (0, 0, 0))
        again = view_at(last, len(then.history))
        assert (sorted(again.hand), sorted(again.bouquet)) == (sorted(then.hand), sorted(then.bouquet))
        unordered = {"hand": (), "bouquet": (), "opening": 0, "actions": 0, "placed": False}
        assert replace(again, **unordered) == replace(then, **unordered)


def test_the_turns_are_those_of_the_rules(game):
    holes = [position.hole for position in game.positions[:-1]]
    starts = [
        len(hole.history)
        for hole in holes
        if (hole.opening or hole.actions == 2) and len(hole.bouquets[hole.seat]) <= 5
    ]
    assert [turn.start for turn in turns_of(game.view(1))] == [0, *starts]


def test_the_tracker_says_all_that_the_seat_knows_and_no_more(game):
    for hole in (position.hole for position in game.positions[::5]):
        view = hole.view(0, 0, (0, 0, 0))
        found = whereabouts(view)
        assert found.keys() == ALL_CARDS
        dropped = {event.move.card for event in hole.history if isinstance(event.move, Drop) and event.seat}
        theirs = {*hole.hands[1], *hole.hands[2], *hole.bouquets[1], *hole.bouquets[2], *dropped}
        picked = {card: event.seat for event in hole.history if event.seat for card in event.flowers}

        def cards(where, found=found):
            return {card for card, each in found.items() if each.where is where}

        assert (cards(Where.HAND), cards(Where.BOUQUET)) == (set(view.hand), set(view.bouquet))
        assert cards(Where.GARDEN) == {card for tree in hole.trees for card in tree.spots}
        assert cards(Where.DISCARDED) == set(hole.gone) - dropped
        assert {card: found[card].picked_by for card in cards(Where.PICKED)} == picked
        assert cards(Where.UNSEEN) == theirs - picked.keys()


def test_behind_the_curtain_not_even_a_drop_shows(game):
    assert all(
        event.move.card is None for event in game.view(0).concealed().history if isinstance(event.move, Drop)
    )


@pytest.mark.parametrize("bouquet", ["7S 5C QD", "XR 2H 9C 9S", "5H 5D 9S TS JC", "3H 4H 5H 6H 7H"])
def test_a_gain_is_the_rise_of_the_score(bouquet):
    cards = tuple(bouquet.split())
    rises = {card: points((*cards, card)) - points(cards) for card in ALL_CARDS - set(cards)}
    assert gains(cards) == {card: rise for card, rise in rises.items() if rise}


def test_the_joker_that_holds_a_bouquet_together_costs_most_and_junk_nothing():
    cards = ("4C", "XR", "6C", "9H", "KD", "AS")
    assert {card: drop_cost(cards, card) for card in cards} == {
        "4C": 1,
        "XR": 4,
        "6C": 1,
        "9H": 0,
        "KD": 0,
        "AS": 0,
    }


def test_what_the_lesson_says_is_true():
    game, before = lesson_game(SPEC, SPEC.lessons[0]), {}
    for step in SPEC.lessons[0].steps:
        before[str(step.title)] = (
            game.view(0),
            [game.after(move).hole.history[-1].flowers for move in game.legal_moves()],
        )
        play(game, *step.moves, *step.then)
    assert gains(before["What scores"][0].bouquet)["7H"] == 2
    assert gains(before["A gift"][0].bouquet)["QH"] == 3
    assert before["Plant"][0].trees == ()
    view, flowers = before["Why you cut"]
    assert len(view.trees[0].leaves("9C")) == 3 and not any(flowers)
    assert drop_cost(before["Five at most"][0].bouquet, "5C") == 0
