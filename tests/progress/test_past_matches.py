"""The coach goes through a stored match, a slice at a time."""

import json

import pytest

from golfcards.progress.past_matches import work_on
from golfcards.session.verdict import verdicts
from tests.session.coached import analysed, played


def test_a_finished_match_gets_the_summary_of_its_verdict():
    game = played("tripeaks")
    record = json.dumps(game.record())
    answers = (work_on(record) for _ in range(game.cursor + 1))
    assert next(each for each in answers if each is not None) == {0: verdicts(analysed(game))[0].summary}


@pytest.mark.parametrize("record", ["{", "{}"])
def test_a_damaged_match_gets_no_summary(record):
    assert work_on(record) == {}


def test_an_unfinished_match_gets_no_summary():
    game = played("tripeaks")
    game.undo()
    assert work_on(json.dumps(game.record())) == {}
