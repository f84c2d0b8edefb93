"""One player against another."""

from golfcards.progress.rivals import Tally, head_to_head
from tests.progress.results import ANN, BO, alone, bot, match


def test_to_finish_ahead_of_the_rival_is_a_win_whoever_came_first():
    def table(anns, bos, **fields):
        return match("bouquet", {BO: [bos], bot(1): [50], ANN: [anns]}, **fields)

    results = [*[table(9, 1)] * 3, *[table(1, 9)] * 2, table(4, 4), table(9, 1, abandoned=True)]
    results += [match("sixcard", {ANN: [1], BO: [9]}), match("bouquet", {ANN: [9], bot(1): [0], bot(2): [0]})]
    assert head_to_head(results, "bouquet", ANN.player, BO.player) == Tally(won=3, lost=2, tied=1)
    assert head_to_head(results, "bouquet", BO.player, ANN.player) == Tally(won=2, lost=3, tied=1)


def test_a_daily_is_decided_by_each_players_first_finished_result():
    tries = [(ANN, 0, True), (ANN, 5, False), (BO, 4, False), (ANN, 1, False), (BO, 9, False)]
    results = [
        alone(strokes, seat=seat, daily="2026-03-01", abandoned=given_up) for seat, strokes, given_up in tries
    ]
    assert head_to_head(results, "solitaire", ANN.player, BO.player) == Tally(won=0, lost=1, tied=0)
