"""Streaks of dailies, and each game's figures."""

from datetime import date

import pytest

from golfcards.progress import dailies
from tests.progress.results import ANN, alone, bot, match

TODAY = date(2026, 3, 2)


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [
        ([], 0, 0),
        (["02-28"], 0, 1),
        (["03-01"], 1, 1),
        (["03-02", "02-28", "03-01"], 3, 3),
        (["02-26", "02-27", "02-28", "03-02"], 1, 3),
        (["02-20", "02-28", "03-01"], 2, 2),
    ],
)
def test_a_streak_runs_up_to_today_or_yesterday(days, current, longest):
    played = [f"2026-{day}" for day in days]
    assert (dailies.streak(played, TODAY), dailies.longest_streak(played)) == (current, longest)


def test_bouquets_best_daily_is_the_highest_and_has_no_par():
    results = [
        match("bouquet", {ANN: [points], bot(3): [5], bot(4): [5]}, daily=day)
        for day, points in (("2026-03-02", 9), ("2026-03-01", 2))
    ]
    assert dailies.figures([*results, alone(0, daily="2026-02-28")], TODAY, name="bouquet") == {
        "rounds": [
            {"date": "2026-03-01", "score": 2, "par": None},
            {"date": "2026-03-02", "score": 9, "par": None},
        ],
        "best": 9,
        "average": 5.5,
        "streak": 2,
    }
