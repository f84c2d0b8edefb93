"""Bouquet's bots play sensibly, and their fast model of the game agrees with the rules."""

import os
import random
import subprocess
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from golfcards import bot, new_game
from golfcards.arena import contest as arena
from golfcards.core.cards import JOKERS, PACK
from golfcards.games.bouquet.bots import POLICIES
from golfcards.games.bouquet.bots.bits import NUMBERS, mask_of
from golfcards.games.bouquet.bots.position import Position, rules_move
from golfcards.games.bouquet.bots.rivals import read_rivals
from golfcards.games.bouquet.bots.scores import score_of
from golfcards.games.bouquet.rules.moves import Join, Split
from golfcards.games.bouquet.rules.scoring import best_five, score
from tests.games.bouquet.tables import table
from tests.games.playing import play, play_at_random

RIPE = "9H . 8S / . 7H / 6C"
TWO_LEAVES = "9H . 8S / . 7H"


def turn(game, level):
    """Plays seat 0's turn, and gives its view afterwards."""
    while game.seat_to_move == 0:
        game.play(bot("bouquet", level).choose(game.view(0)))
    return game.view(0)


@cache
def played(*levels, deal):
    game = new_game("bouquet", deal=deal)
    while (seat := game.seat_to_move) is not None:
        move = bot("bouquet", levels[seat]).choose(game.view(seat))
        assert move in game.legal_moves()
        game.play(move)
    return game


def test_the_table_of_scores_is_that_of_the_rules():
    rng = random.Random(1)
    for _ in range(1500):
        start = rng.randrange(36)
        cards = tuple(rng.sample(PACK[start : start + 20] + JOKERS, rng.randrange(7)))
        assert score_of(mask_of(cards)) == score(best_five(cards)), cards


@pytest.mark.parametrize("deal", range(4))
def test_the_search_knows_the_same_moves_and_flowers_as_the_rules(deal):
    game, rng = new_game("bouquet", deal=deal + 1), random.Random(deal)
    while (seat := play_at_random(game, rng, 5).seat_to_move) is not None:
        view = game.view(seat)
        if view.must_drop:
            continue
        position, picks = Position.of(view), set()
        assert sorted(str(rules_move(view, move)) for move in position.moves()) == sorted(game.legal_moves())
        for move in position.moves():
            after, hole = position.after(move), game.after(str(rules_move(view, move))).hole
            assert after.bouquet == mask_of(hole.bouquets[seat])
            assert {tree.cards for tree in after.trees} == {mask_of(tree.spots) for tree in hole.trees}
            picks.add(after.bouquet)
        closed = {position.after(move).bouquet for move in position.closers()}
        assert bool(closed) == bool(picks - {position.bouquet})
        assert closed <= picks


def test_a_close_look_sees_a_join_and_then_a_placement():
    closing = Position.of(table(TWO_LEAVES, "6C", hand="KS").view(0)).closing_cards()
    assert closing[NUMBERS["7H"]] >> NUMBERS["2D"] & 1
    assert not closing[NUMBERS["7H"]] >> NUMBERS["2S"] & 1


@pytest.mark.parametrize("level", POLICIES)
def test_every_level_picks_a_flower_that_scores(level):
    view = turn(table(RIPE, hand="2D KS QS", bouquet="5H 6H KC"), level)
    assert score(view.bouquet) == 4


@pytest.mark.parametrize("level", POLICIES)
def test_every_level_drops_a_card_that_does_not_score(level):
    game = play(table(RIPE, hand="2D KS", bouquet="5H 6H KC QD KH"), "place 2D se 7H")
    assert bot("bouquet", level).choose(game.view(0)) == "drop QD"


@pytest.mark.parametrize("level", ["careful", "medium", "hard"])
def test_planners_use_both_actions_for_one_flower(level):
    view = turn(table(TWO_LEAVES, "6C", hand="2D KS QS", bouquet="5H 6H KC"), level)
    assert score(view.bouquet) == 4


@pytest.mark.parametrize("level", ["careful", "hard"])
def test_wary_bots_leave_no_bud_with_three_leaves(level):
    view = turn(table(RIPE, hand="KS QS JS TS", bouquet="2S 5C KC", others=(12, 12)), level)
    assert not Position.of(view).ripe_buds


def test_easy_tends_the_bud_that_it_wants_whatever_its_seed():
    view = table("7H", "JS", hand="4D 9S KD", bouquet="5H 6H 2C").view(0)
    (move,) = {bot("bouquet", "easy", seed).choose(view) for seed in range(5)}
    assert move.endswith("7H")


def test_hard_alone_at_the_table_builds_a_flower_over_several_turns():
    game = table("7H", hand="9H 8S 6C 2D", bouquet="5H 6H KC KS", others=(0, 0))
    assert score(turn(game, "hard").bouquet) == 7


def test_the_rival_who_threatens_the_match_is_feared_most():
    for totals, feared in ((12, 12, 2), 0), ((12, 2, 12), 1):
        game = table(RIPE, hand="KS QS", totals=totals)
        rivals = read_rivals(game.view(0), 24)
        assert sum(rivals[feared].harm) > 10 * sum(rivals[1 - feared].harm)


def links(hole):
    return {frozenset(link) for tree in hole.trees for link in tree.links()}


@pytest.mark.parametrize("levels", [("hard",) * 3, ("hard", "medium", "careful")])
def test_no_level_shuffles_trees_to_and_fro(levels):
    """Mending a split, or splitting one's own join, happens only in a turn that picks a flower."""
    holes = [position.hole for position in played(*levels, deal=21).positions]
    broken, joined, rearranged = set(), [set(), set(), set()], 0
    for at, (before, after) in enumerate(pairwise(holes)):
        seat, kind = before.seat, type(after.history[-1].move)
        made, lost = links(after) - links(before), links(before) - links(after)
        undoes = (kind is Join and made & broken) or (kind is Split and lost & joined[seat])
        if undoes and levels[seat] != "careful":
            assert after.history[-1].flowers or (after.placed is False and holes[at + 2].history[-1].flowers)
        broken |= lost if kind is Split else set()
        joined[seat] |= made if kind is Join else set()
        rearranged += kind in (Split, Join)
    assert rearranged > 4


@pytest.mark.parametrize("level", ["careful", "medium"])
def test_planning_outscores_greed(level):
    contest = arena.plan("bouquet", [level, "greedy", "greedy"], 9, first_deal=300)
    (ours, theirs), _ = arena.summarise(contest, list(arena.play(contest)))
    assert ours.score.mean > theirs.score.mean + 1


def test_moves_do_not_depend_on_the_hash_seed():
    levels = "hard", "medium", "careful"
    program = f"from {__name__} import played; print(played(*{levels}, deal=21).moves)"
    for seed in "1", "2":
        moves = subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"PYTHONHASHSEED": seed},
            text=True,
        )
        assert moves.strip() == str(played(*levels, deal=21).moves)
