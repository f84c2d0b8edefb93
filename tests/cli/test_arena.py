"""The arena: who sits where, and what it makes of the results."""

from dataclasses import replace
from random import Random

import pytest

from golfcards import bot, new_game
from golfcards.arena import contest as arena
from golfcards.arena.contest import Showing
from golfcards.arena.intervals import Estimate, mean_of, share_of


def test_every_entrant_plays_every_seat_of_the_same_deal(monkeypatch):
    dealt = []
    monkeypatch.setattr(
        arena, "new_game", lambda *name, **given: dealt.append(given["deal"]) or new_game(*name, **given)
    )
    contest = arena.plan("bouquet", ["easy", "greedy", "careful"], 4, first_deal=50, options={"holes": 2})
    games = list(arena.play(contest))
    assert dealt == [50, 50, 50, 52, 52, 52]
    for seat in range(3):
        assert {game[seat].level for game in games[:3]} == {"easy", "greedy", "careful"}
    assert [sum(each.won for each in game) for game in games] == pytest.approx([1] * 6)


def test_solitaire_entrants_each_play_the_deal_and_the_lowest_wins():
    levels = ["easy", "medium"]
    (showings,) = arena.play(arena.plan("solitaire", levels, 1, first_deal=9))
    for entrant, showing in enumerate(showings):
        game = new_game("solitaire", deal=9, holes=1)
        while game.seat_to_move is not None:
            game.play(bot("solitaire", levels[entrant], seed=entrant).choose(game.view(0)))
        assert (showing.score, showing.decisions) == (game.scores()[0], len(game.moves))
        assert (showing.won > 0) == (showing.score == min(each.score for each in showings))


def test_several_processes_give_the_same_games_in_the_same_order():
    def untimed(jobs):
        contest = arena.plan("sixcard", ["easy"] * 3, 12, options={"holes": 1})
        return [
            [replace(each, seconds=0, worst_seconds=0) for each in game] for game in arena.play(contest, jobs)
        ]

    assert untimed(2) == untimed(1)


def test_the_rotations_of_a_deal_are_one_observation():
    def game(hard, easy):
        won = (hard < easy) + (hard == easy) / 2
        return [Showing("hard", won, hard, 10, 2.0, hard / 10), Showing("easy", 1 - won, easy, 10, 0.0, 0.0)]

    contest = arena.plan("sixcard", ["hard", "easy"], 4)
    (hard, easy), (gap,) = arena.summarise(contest, [game(1, 9), game(7, 5), game(2, 2), game(4, 10)])
    assert (hard.win_share, easy.win_share.mean) == (share_of([0.5, 0.75]), 0.375)
    assert (hard.score, gap.score) == (mean_of([4, 3]), Estimate(-3, -3, -3))
    assert (hard.decisions, hard.mean_seconds, hard.worst_seconds) == (40, 0.2, 0.7)


@pytest.mark.parametrize(
    ("size", "student"), [(2, 12.706), (5, 2.776), (6, 2.571), (11, 2.228), (101, 1.984)]
)
def test_a_mean_has_students_interval(size, student):
    # These values have a mean of 1, and a standard error of 1.
    estimate = mean_of([size] + [0] * (size - 1))
    assert (estimate.low, estimate.high) == pytest.approx((1 - student, 1 + student), abs=0.01)


def test_a_share_has_wilsons_interval():
    estimate = share_of([1] * 81 + [0] * 182)
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=0.001)
    sweep = share_of([1] * 20)
    assert 0.8 < sweep.low < 0.85
    assert sweep.high == pytest.approx(1)
    assert share_of([1]) == mean_of([1]) == Estimate(1)


def test_the_interval_of_a_share_holds_the_truth_95_times_in_100():
    rng = Random(1)
    estimates = [share_of([rng.choice([0, 0, 1 / 3, 1]) for _ in range(40)]) for _ in range(600)]
    assert 0.92 < sum(each.low <= 1 / 3 <= each.high for each in estimates) / 600 < 0.98
