"""Whether a player is getting better, and their bests."""

import pytest

from golfcards.games import GAMES
from golfcards.progress.overview import Overview, by_rules, overview, thinned, trend
from golfcards.storage.habit_lines import HabitLines
from golfcards.storage.summaries import Summaries
from tests.progress.results import ANN, alone, bot, match, summaries, summary


@pytest.mark.parametrize(
    ("values", "recent", "earlier", "holes"),
    [
        ([4, 4, 4, 1, 1, 1], 1, 4, 3),
        ([8, 4, 4, 4, 1, 1, 1], 1, 5, 3),
        ([999] * 5 + [63] + [3] * 59 + [21] + [1] * 19, 2, 4, 20),
    ],
)
def test_lately_is_up_to_20_holes_and_before_up_to_60(values, recent, earlier, holes):
    assert trend(values)[:3] == (recent, earlier, holes)


@pytest.mark.parametrize(("change", "is_clear"), [(10, False), (10.1, True), (-10, False), (-10.1, True)])
def test_a_change_is_clear_beyond_twice_its_standard_error(change, is_clear):
    # The two means have standard errors of 3 and 4, so their difference has one of 5.
    earlier, recent = [23, 23, 23, 11], [24, 24, 24, 8]
    assert trend(earlier + [each + change for each in recent]).is_clear == is_clear


@pytest.mark.parametrize(
    ("count", "indexes"),
    [(0, []), (1, [0]), (2, [0, 1]), (60, list(range(60))), (119, list(range(0, 119, 2)))],
)
def test_a_chart_has_up_to_60_points_from_the_first_to_the_last(count, indexes):
    assert thinned(count) == indexes


def test_the_chart_has_the_handicap_after_each_match_from_the_third_hole_on():
    costs = {"first": [1, 1], "second": [4], "third": [10], "fourth": [2] * 18, "fifth": [0]}
    pairs = [(alone(*[0] * len(each), ended=when), summary(*each)) for when, each in costs.items()]
    seen = overview("solitaire", [result for result, _ in pairs], summaries(*pairs))
    means = {"second": 2, "third": 4, "fourth": 2.5, "fifth": 2.3}
    assert seen.handicaps == [(when, GAMES["solitaire"].scale.handicap(cost)) for when, cost in means.items()]
    assert seen.handicap == 2.3


def test_the_figures_are_of_the_players_own_seat_and_in_bouquet_the_highest_is_best():
    def deals(*points, **fields):
        return match(
            "bouquet", {bot(1): [50] * len(points), ANN: points, bot(2): [0] * len(points)}, **fields
        )

    results = [deals(9, 9, 9), deals(1, 12), deals(8, 8), deals(40, 40, abandoned=True)]
    feats = {each.id: {1: summary(feat=feat)} for each, feat in zip(results, (3, 5, 4, 9), strict=True)}
    seen = overview("bouquet", results, Summaries(feats, set(), HabitLines(), {}))
    assert (seen.average, seen.best_hole, seen.best_match, seen.feat) == (8, 12, (16, 2), 5)


def test_with_no_finished_match_there_is_no_figure():
    seen = overview("sixcard", [match("sixcard", {ANN: [3], bot(1): [0]}, abandoned=True)], summaries())
    assert seen == Overview(None, None, None, None, None, None, None, [], [])


def test_the_rules_that_were_played_most_come_first():
    duel = match("sixcard", {ANN: [0], bot(1): [0]})
    threes = [match("sixcard", {ANN: holes, bot(1): holes, bot(2): holes}) for holes in ([0], [0, 0])]
    assert [each.results for each in by_rules([duel, *threes])] == [threes, [duel]]


def test_holes_with_a_par_count_in_every_figure_of_a_hole_though_their_match_was_given_up():
    results = [alone(2, pars=(0,), abandoned=True), alone(13, pars=(0,))]
    seen = overview("solitaire", results, summaries())
    assert (seen.average, seen.best_hole, seen.best_match) == (7.5, 2, (13, 1))
