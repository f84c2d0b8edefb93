"""Weak levels overlook things, but throw nothing away with no need; and the benchmark would notice."""

import pytest

from golfcards import bot
from golfcards.games.bouquet.rules.scoring import score
from tests.games.bouquet.tables import table
from tests.games.playing import play
from tools.benchmarks import bouquet as benchmark
from tools.benchmarks.bouquet_oddities import ODDITIES, turns_of

RIPE = "9H . 8S / . 7H / 6C"


def choices(game, level):
    return {bot("bouquet", level, seed).choose(game.view(0)) for seed in range(30)}


def cards_played(game, level):
    return {move.split()[1] for move in choices(game, level)}


@pytest.mark.parametrize("level", "1234")
@pytest.mark.parametrize("turn", [{"opening": 2, "actions": 1}, {}])
def test_a_joker_is_kept_while_a_plain_card_fits(level, turn):
    assert "XR" not in cards_played(table("7H", hand="XR 9H 2D KS QS 4D", bouquet="2S 5C JC", **turn), level)


@pytest.mark.parametrize("level", "12")
def test_a_joker_closes_a_flower_only_if_no_plain_card_does(level):
    assert "XR" not in cards_played(table(RIPE, hand="XR 2D KS", bouquet="5H 6H KC"), level)
    assert "place XR se 7H" in choices(table(RIPE, hand="XR QS KS", bouquet="5H 6H KC"), level)


@pytest.mark.parametrize("level", "12")
def test_a_joker_is_played_when_nothing_else_fits(level):
    assert cards_played(table("7H", hand="XR KS QS"), level) == {"XR"}


@pytest.mark.parametrize("picture", [RIPE, "7H"])
def test_level_2_gives_a_wanted_bud_its_spare_card_as_a_leaf(picture):
    assert cards_played(table(picture, hand="2D 3D", bouquet="7C 2S KC"), "2") == {"3D"}


def test_level_2_leaves_a_flower_that_would_only_cost_it_a_useful_leaf():
    assert "place 2D se 7H" in choices(table(RIPE, hand="2D KS", bouquet="3C JD KC"), "2")
    assert "place 2D se 7H" not in choices(table(RIPE, hand="2D KS", bouquet="9C JD KC"), "2")


@pytest.mark.parametrize("level", "34")
def test_a_level_that_seldom_plans_breaks_up_no_group_in_hope(level):
    bouquet = "3H 4S 5D 9S 9H JS"
    game = table("JC", "5S", hand="7H 8D TC JH KD", bouquet=bouquet, others=(4, 4), actions=0, placed=True)
    assert choices(game, "5") != {"drop JS"}, "Level 5 no longer gambles here, so find another position."
    assert choices(game, level) == {"drop JS"}
    assert score(bouquet.split()[:5]) == 5


@pytest.mark.parametrize(
    ("kinds", "pictures", "hand", "bouquet", "moves"),
    [
        ([], [RIPE], "2D KS QS", "5H 6H KC", "place 2D se 7H, plant KS"),
        (["joker for nothing"], ["7H"], "XR 9H 2D KS", "", "place XR ne 7H, place 9H nw 7H"),
        ([], ["7H"], "XR KS QS", "", "place XR ne 7H, place KS ne XR"),
        (["joker for a plain card"], [RIPE], "XR 2D KS", "5H 6H KC", "place XR se 7H, plant KS"),
        (["joker for a scoreless pick"], [RIPE], "XR QS KS", "2S JD", "place XR se 7H, plant KS"),
        (["useful card for a spare"], [RIPE], "2D 3D KS", "7C 2S", "place 2D se 7H, plant KS"),
        (["pick that only loses a leaf"], [RIPE], "2D KS QS", "9C", "place 2D se 7H, plant KS"),
        (["drop that costs points"], [RIPE], "2D", "5H 6H KC QD KH", "place 2D se 7H, drop 7H"),
    ],
)
def test_the_benchmark_tells_each_kind_of_oddity(kinds, pictures, hand, bouquet, moves):
    game = play(table(*pictures, hand=hand, bouquet=bouquet), *moves.split(", "))
    (turn,) = turns_of([position.hole for position in game.positions])
    assert [name for name, shows in ODDITIES.items() if shows(turn)] == kinds


def test_the_benchmark_tells_a_joker_in_the_opening():
    game = play(table("7H", hand="XR 9H", opening=2, actions=1), "place XR ne 7H")
    counts = benchmark.odd_turns([position.hole for position in game.positions])
    assert {name for name, count in counts.items() if count} == {
        "turns",
        "openings with a joker in hand",
        "opens with a joker",
    }


def test_the_benchmark_tells_a_cut_that_is_mended_for_nothing():
    game = table("9H / . 7H", hand="2D 3D KS", others=(0, 0))
    play(game, "split 9H", "place 2D se 7H", "join 9H nw 7H", "place 3D sw 7H")
    turns = turns_of([position.hole for position in game.positions])
    assert list(map(ODDITIES["own cut or join undone"], turns)) == [False, True]
