"""In an ending, the coach of either solitaire gives exact prices, and level 8 plays perfectly."""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations, product

import pytest

from golfcards import bot, loss, new_game
from golfcards.games import GAMES
from golfcards.games.chain.rules import Draw
from golfcards.games.solitaire.bots import planner
from tests.games.solitaire.positions import position

UNSEEN = 4
TABLES = [
    *(("solitaire", {"rules": rules}) for rules in ("standard", "strict", "wrap")),
    *(
        ("tripeaks", {"rules": rules, "peaks": peaks})
        for rules, peaks in product(("standard", "wrap"), ("hidden", "open"))
    ),
]


def worlds_of(hole):
    """The hole with its unseen cards in every order."""
    unseen = sorted(hole.view().unseen)
    for order in permutations(unseen):
        put = dict(zip(unseen, order, strict=True))
        moved = {
            name: tuple(put.get(card, card) for card in getattr(hole, name))
            for name in ("stock", "peaks")
            if hasattr(hole, name)
        }
        yield replace(hole, **moved)


def total_after(worlds, move):
    """The scores of all these worlds, which look alike, added up, with perfect play by the rules alone."""
    alike = defaultdict(list)
    for world in worlds:
        after = world.play(move)
        alike[after.view()].append(after)
    return sum(
        len(group) * group[0].scores()[0]
        if view.seat_to_move is None
        else min(total_after(group, each) for each in view.moves())
        for view, group in alike.items()
    )


def endings(name, options):
    """Positions with a choice and few unseen cards, from holes that the weakest bot plays."""
    for deal in range(1, 200):
        hole = GAMES[name].numbered_hole(GAMES[name].options(**options), deal)
        while hole.seat_to_move is not None and not (
            len((view := hole.view()).unseen) <= UNSEEN and len(view.moves()) > 1
        ):
            hole = hole.play(bot(name, "1").decide(view))
        if hole.seat_to_move is not None and hole.stock and view.cards_left < 9:
            yield hole


@pytest.mark.parametrize("bonus", ["none", "two", "stock"])
@pytest.mark.parametrize(("name", "options"), TABLES)
def test_every_price_is_exact_and_the_hint_costs_nothing(name, options, bonus):
    costly = 0
    for hole in endings(name, options | {"bonus": bonus}):
        view, worlds = hole.view(), list(worlds_of(hole))
        exact = {move: total_after(worlds, move) / len(worlds) for move in view.moves()}
        least, prices = min(exact.values()), GAMES[name].coach.prices(view)
        assert prices.expected == pytest.approx(least)
        assert {move: prices.loss((move,)) + least for move in exact} == pytest.approx(exact)
        assert exact[bot(name, "8").decide(view)] == pytest.approx(least)
        costly += max(exact.values()) > least
        if costly == 2:
            return
    pytest.fail("Too few endings had a costly move.")


def test_the_best_move_of_deal_120_is_hinted_and_is_no_blunder():
    game = new_game("solitaire", deal=120, holes=1)
    for key in "4d5d7d62ddddd4413dd1ddd77775d3d":
        game.play("draw" if key == "d" else f"play {game.view(0).columns[int(key) - 1][-1]}")
    view = game.view(0)
    assert bot("solitaire", "8").choose(view) == "play KS" and loss(view, "play KS") == 0


def test_of_equal_moves_a_card_is_played_and_not_drawn():
    view = position("9C 5C | 2H", "4D", "6D KD").view()
    assert loss(view, "draw") == 0 and bot("solitaire", "8").decide(view) != Draw()


def test_an_ending_that_is_too_large_to_search_still_gets_a_price(monkeypatch):
    view = position("7C 6C 5C | KH 9H 8H", "4D", "KD 2S 3S").view()
    assert planner.strongest_planner(view).is_exact
    exact = loss(view, "draw")
    monkeypatch.setattr(planner, "FULL", planner.FULL._replace(exact_steps=1))
    assert not planner.strongest_planner(view).is_exact
    assert loss(view, "draw") == pytest.approx(exact, abs=0.5) and exact > 1


@pytest.mark.parametrize("stock", ["KD 2S 3S 8C 8D", "6D 6H 6S 4C TC", "AD 2D 3D 4H 9S"])
def test_stocks_with_and_without_repeated_ranks_are_counted_exactly(stock):
    hole = position("7C 6C 5C | KH 9H 8H | 2C 3C", "4D", stock)
    view, worlds = hole.view(), list(worlds_of(hole))
    prices = GAMES["solitaire"].coach.prices(view)
    for move in view.moves():
        assert prices.expected + prices.loss((move,)) == pytest.approx(
            total_after(worlds, move) / len(worlds)
        )


def test_an_ending_stays_exact_and_its_values_do_not_depend_on_what_was_solved_before(monkeypatch):
    monkeypatch.setattr(planner, "FULL", planner.FULL._replace(exact_steps=5000))
    game, answers = new_game("solitaire", deal=4, holes=1), {}

    def answer(view):
        search = planner.strongest_planner(view)
        return search.is_exact and [search.plan(move, 1, 1) for move in view.moves()]

    while game.seat_to_move is not None:
        answers[game.view(0)] = answer(game.view(0))
        game.play(bot("solitaire", "5").choose(game.view(0)))
    exact = list(map(bool, answers.values()))
    assert exact == sorted(exact) and exact[-1] and not exact[0]
    for view, before in answers.items():
        planner._lately_solved.clear()
        assert answer(view) == before
