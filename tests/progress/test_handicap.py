"""Which holes make the handicap."""

import pytest

from golfcards.progress.handicap import counting_costs, handicap, notes_on
from golfcards.storage.summaries import Summaries
from tests.progress.results import ANN, BO, alone, bot, match, noted, notes


def test_the_handicap_is_the_mean_of_the_latest_twenty_holes():
    assert handicap([100] * 5 + [21] + [1] * 19) == 2


@pytest.mark.parametrize(("costs", "figure"), [([], None), ([1, 2], None), ([1, 2, 6], 3), ([0, 0, 0], 0)])
def test_a_handicap_takes_three_holes(costs, figure):
    assert handicap(costs) == figure


def test_only_holes_of_finished_matches_without_help_count():
    first, last, unseen = alone(0, 0), alone(0), alone(0)
    helped, given_up = alone(0, assisted=True), alone(0, abandoned=True)
    book = noted((last, notes(3)), (first, notes(1, 2)), (helped, notes(8)), (given_up, notes(9)))
    costs = counting_costs([first, helped, unseen, given_up, last], book)
    assert costs == [(first, 1), (first, 2), (last, 3)]


@pytest.mark.parametrize(("whose", "own"), [(BO.player, notes(4)), (ANN.player, notes(7)), ("absent", None)])
def test_a_player_gets_the_notes_on_their_own_seat(whose, own):
    shared = match("sixcard", {BO: [0], bot(1): [0], ANN: [0]}, whose=whose)
    assert notes_on(shared, Summaries({shared.id: {0: notes(4), 2: notes(7)}}, set())) == own
