"""Which holes make the handicap."""

import pytest

from golfcards.progress.handicap import counting_costs, handicap, summary_of
from golfcards.storage.habit_lines import HabitLines
from golfcards.storage.summaries import Summaries
from tests.progress.results import ANN, BO, alone, bot, match, summaries, summary


def test_the_handicap_is_the_mean_of_the_latest_twenty_holes():
    assert handicap([100] * 5 + [21] + [1] * 19) == 2


@pytest.mark.parametrize(("costs", "figure"), [([], None), ([1, 2], None), ([1, 2, 6], 3), ([0, 0, 0], 0)])
def test_a_handicap_takes_three_holes(costs, figure):
    assert handicap(costs) == figure


def test_only_holes_of_finished_matches_without_help_count():
    first, last, unseen = alone(0, 0), alone(0), alone(0)
    helped, given_up = alone(0, assisted=True), alone(0, abandoned=True)
    book = summaries((last, summary(3)), (first, summary(1, 2)), (helped, summary(8)), (given_up, summary(9)))
    costs = counting_costs([first, helped, unseen, given_up, last], book)
    assert costs == [(first, 1), (first, 2), (last, 3)]


@pytest.mark.parametrize(
    ("whose", "own"), [(BO.player, summary(4)), (ANN.player, summary(7)), ("absent", None)]
)
def test_a_player_gets_the_summary_of_their_own_seat(whose, own):
    shared = match("sixcard", {BO: [0], bot(1): [0], ANN: [0]}, whose=whose)
    assert (
        summary_of(shared, Summaries({shared.id: {0: summary(4), 2: summary(7)}}, set(), HabitLines(), {}))
        == own
    )
