"""The prices of a last turn are those that playing it out with every possible card gives."""

import random
from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

from golfcards import bot, loss, new_game
from golfcards.core.cards import rank
from golfcards.games.sixcard.rules.moves import Take
from golfcards.games.sixcard.rules.options import NAMED_SETS, Options
from golfcards.games.sixcard.rules.play import Hole
from golfcards.games.sixcard.rules.scoring import hole_scores


def margin(hole, seat):
    scores = list(hole_scores(hole.grids, hole.options, hole.out))
    return scores.pop(seat) - fmean(scores)


def outcomes(worlds, seat):
    """Each move's mean margin over holes that look alike, with the rest of the turn played at its best."""
    moves = worlds[0].view(seat, 0, ()).moves()
    return {str(move): best([world.play(move) for world in worlds], seat) for move in moves}


def best(worlds, seat):
    if worlds[0].seat_to_move != seat:
        return fmean(margin(world, seat) for world in worlds)
    seen = {}
    for world in worlds:
        seen.setdefault(rank(world.held), []).append(world)
    return sum(len(alike) * min(outcomes(alike, seat).values()) for alike in seen.values()) / len(worlds)


def each_on_top(hole):
    """The hole with each card of the stock on top in turn, if a card is yet to be drawn."""
    stock = hole.stock
    return [replace(hole, stock=stock[at:] + stock[:at]) for at in range(1 if hole.held else len(stock))]


def check(worlds):
    seat = worlds[0].seat
    view, exact = worlds[0].view(seat, 0, (0,) * worlds[0].options.players), outcomes(worlds, seat)
    least = min(exact.values())
    assert {move: loss(view, move) for move in exact} == pytest.approx(
        {move: each - least for move, each in exact.items()}, abs=1e-6
    )
    assert exact[bot("sixcard", "8").choose(view)] == pytest.approx(least)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3},
        {"out_penalty": "ten", "last_turn": "either"},
        {"players": 3, "out_penalty": "double", "last_turn": "either", "after_take": "swap", "knock": True},
    ],
)
def test_a_last_turn_with_every_card_face_up_is_priced_exactly(options):
    checked = 0
    for deal in range(1, 4):
        game, rng = new_game("sixcard", deal=deal, holes=1, **options), random.Random(deal)
        while (seat := game.seat_to_move) is not None:
            hole = game.position.hole
            is_last = (seat + 1) % game.options.players == hole.out
            if is_last or (hole.out is not None and game.options.last_turn == "stock"):
                check(each_on_top(hole))
                checked += 1
            game.play(rng.choice(game.legal_moves()))
    assert checked >= 6


def last_turn(own, other, pile, **options):
    """Seat 1 is out, and seat 0 has the last turn. The rest of the pack is the stock."""
    rules, grids = Options(**options), (tuple(own.split()), tuple(other.split()))
    stock = tuple(card for card in rules.pack if card not in (*grids[0], *grids[1], pile))
    sight = (("face up",) * rules.cards,) * 2
    return Hole(rules, grids, sight, (pile,), stock, seat=0, phase="pick", out=1)


def test_the_hint_takes_a_small_saving_that_makes_the_player_who_went_out_pay():
    hole = last_turn("9H KH AS KD KS AC", "6H 7S 8S KC 7D 8D", "5C", last_turn="either", out_penalty="ten")
    assert bot("sixcard", "8").choose(hole.view(0, 0, (0, 0))) == "take"
    check(each_on_top(hole))


def test_the_hint_puts_a_taken_card_back_if_every_swap_would_cost():
    hole = last_turn("2H KH AS KD KS AC", "5H 7S 8S KC 7D 8D", "QC", last_turn="either")
    taken = hole.play(Take())
    assert bot("sixcard", "8").choose(taken.view(0, 0, (0, 0))) == "discard"
    check([taken])


def test_a_last_turn_with_face_down_cards_is_priced_over_every_card_that_they_may_be():
    hole = last_turn("7C 3D 7H 7S", "5H KS 8S KC", "7D", **NAMED_SETS["four-card"] | {"four_of_a_kind": True})
    unseen = ("7C", "3D", "9S", "9C")
    pile = (*(card for card in hole.stock if card not in unseen), *hole.pile)
    sight = ("nobody", "nobody", "owner", "owner"), ("everybody",) * 4
    check(
        [
            replace(
                hole,
                grids=((one, two, "7H", "7S"), hole.grids[1]),
                stock=tuple(stock),
                pile=pile,
                sight=sight,
            )
            for one, two, *stock in permutations(unseen)
        ]
    )
