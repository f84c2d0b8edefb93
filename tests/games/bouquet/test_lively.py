"""The house rule: a cut is allowed only while the table has one tree."""

import random
from hashlib import sha256

import pytest

from golfcards import bot, new_game
from golfcards.games.bouquet.bots import POLICIES
from golfcards.games.bouquet.bots.position import Position, rules_move
from golfcards.games.bouquet.rules.listing import joins, splits
from golfcards.games.bouquet.rules.moves import Join, Split
from tests.games.playing import play_at_random, refused
from tools.benchmarks import bouquet as benchmark


def positions(deal, lively=True):
    game, rng = new_game("bouquet", deal=deal, lively=lively), random.Random(deal)
    while (seat := play_at_random(game, rng, 1).seat_to_move) is not None:
        yield game, game.view(seat)


@pytest.mark.parametrize("lively", [False, True])
def test_the_list_the_view_and_the_referee_agree_on_cuts_and_joins(lively):
    verdicts = set()
    for deal in range(1, 9):
        for game, view in positions(deal, lively):
            listed, in_turn = view.moves(), not (view.must_place or view.must_drop)
            for move in [*(cut for tree in view.trees for cut in splits(tree)[:2]), *joins(view.trees[:2])]:
                barred = lively and isinstance(move, Split) and len(view.trees) > 1
                assert view.allows(move) == (move in listed) == (in_turn and not barred)
                assert not game.view((view.seat + 1) % 3).allows(move)
                if in_turn and barred:
                    refused(game, str(move), f"only while there is one tree, and there are {len(view.trees)}")
                elif in_turn:
                    assert game.after(str(move)).hole.trees != view.trees
                if in_turn:
                    verdicts.add((type(move), barred))
    assert verdicts == {(Split, False), (Split, lively), (Join, False)}


def test_the_search_knows_the_house_rule():
    for game, view in positions(deal=2):
        if not view.must_drop:
            moves = Position.of(view).moves()
            assert sorted(str(rules_move(view, move)) for move in moves) == sorted(game.legal_moves())


def played(levels, **options):
    game = new_game("bouquet", deal=5, **options)
    while (seat := game.seat_to_move) is not None:
        game.play(bot("bouquet", levels[seat]).choose(game.view(seat)))
    return game


@pytest.mark.parametrize("level", POLICIES)
def test_every_level_finishes_a_lively_game(level):
    assert any(event.flowers for event in played([level] * 3, lively=True).view(0).history)


@pytest.mark.parametrize(
    ("levels", "digest"),
    [(("hard", "greedy", "careful"), "67cdaaab8a25"), (("easy", "medium", "greedy"), "ab326bc2635d")],
)
def test_the_bots_play_the_standard_game_as_before_the_option(levels, digest):
    assert sha256(",".join(played(levels).moves).encode()).hexdigest()[:12] == digest


def test_the_measuring_tool_counts_a_deal():
    game = played(["easy"] * 3, lively=True)
    flowers = [card for event in game.view(0).history for card in event.flowers]
    expected = {"flowers in all": len(flowers), "points each": sum(game.scores()) / 3, "cuts": 0, "joins": 0}
    assert benchmark.figures(benchmark.play("easy", 5, lively=True)[-1]) == pytest.approx(expected)
