"""The coach goes through a stored match, a slice at a time."""

import json

import pytest

from golfcards.progress.past_matches import work_on
from golfcards.session.verdict import verdicts
from tests.session.coached import analysed, played


def test_a_finished_match_gets_the_summary_of_its_verdict_and_its_lapses():
    game = played("tripeaks")
    record = json.dumps(game.record())
    answers = (work_on(record) for _ in range(game.cursor + 1))
    found, analysis = next(each for each in answers if each is not None), analysed(game)
    assert found == ({0: verdicts(analysis)[0].summary}, analysis.lapses()) and found.lapses[0]


@pytest.mark.parametrize("record", ["{", "{}"])
def test_a_damaged_match_gets_no_summary(record):
    assert work_on(record) == ({}, {})


def test_an_unfinished_match_gets_no_summary():
    game = played("tripeaks")
    game.undo()
    assert work_on(json.dumps(game.record())) == ({}, {})
