"""Scores at the edges that whole games seldom reach."""

import pytest

from golfcards.games.sixcard.rules.options import Options
from golfcards.games.sixcard.rules.scoring import column_points, hole_scores


@pytest.mark.parametrize(("pair", "points"), [("XR XB", -4), ("2H 2S", -4), ("KH KS", 0), ("AH AS", 0)])
def test_only_a_pair_below_zero_is_kept(pair, points):
    assert column_points(pair.split(), Options(twos=-2, negative_pairs="keep")) == points
    assert column_points(pair.split(), Options(twos=-2, negative_pairs="cancel")) == 0


def test_each_four_of_a_kind_costs_everybody_but_its_owner():
    grids = [grid.split() for grid in ("5H 5S KH 5D 5C KS", "9H 9S QH 9D 9C QS", "3H 4S 6H 3D 4C 6S")]
    assert hole_scores(grids, Options(players=3)) == (10, 10, 20)
