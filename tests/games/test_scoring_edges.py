"""Scores at the edges that whole games seldom reach."""

import pytest

from golfcards.games.bouquet.rules.scoring import best_five, best_groups, score
from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import column_points, hole_scores


@pytest.mark.parametrize(
    ("bouquet", "groups"),
    [
        ("7H 7S 7C", [("Three", 3)]),
        ("7H 7S 7C 7D", [("Four", 4)]),
        ("7H 7D XR", [("Three, one colour", 4)]),
        ("7H 7S 7C KH KD", [("Pair, one colour", 3), ("Three", 3)]),
        ("3H 4S 5H 6H 7H", [("Straight of 5", 5)]),
    ],
)
def test_each_kind_of_group_has_its_name_and_points(bouquet, groups):
    assert sorted((group.name, group.points) for group in best_groups(bouquet.split())) == groups


def test_no_straight_is_longer_than_a_bouquet():
    groups = best_groups(["3H", "4H", "5H", "6H", "7H", "8S"])
    assert sorted((group.name, group.points) for group in groups) == [
        ("Straight of 3", 3),
        ("Straight of 3, one colour", 4),
    ]


def test_the_order_of_the_cards_changes_no_group():
    cards = ["XR", "9S", "5H", "TS", "5D"]
    assert best_groups(cards) == best_groups(reversed(cards)) == best_groups(sorted(cards))
    assert score(cards) == 7


def test_a_small_bouquet_is_kept_whole():
    assert best_five(("2C", "9H")) == ("2C", "9H")


@pytest.mark.parametrize(("pair", "points"), [("XR XB", -4), ("2H 2S", -4), ("KH KS", 0), ("AH AS", 0)])
def test_only_a_pair_below_zero_is_kept(pair, points):
    assert column_points(*pair.split(), Options(twos=-2, negative_pairs="keep")) == points
    assert column_points(*pair.split(), Options(twos=-2, negative_pairs="cancel")) == 0


def test_each_four_of_a_kind_costs_everybody_but_its_owner():
    grids = [grid.split() for grid in ("5H 5S KH 5D 5C KS", "9H 9S QH 9D 9C QS", "3H 4S 6H 3D 4C 6S")]
    assert hole_scores(grids, Options(players=3)) == (10, 10, 20)
