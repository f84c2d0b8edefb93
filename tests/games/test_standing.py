"""In a challenge, the two lines of the goal agree, and only a goal of winning has a winner."""

import re
from dataclasses import replace

import pytest

from golfcards.core.standing import Forecasting, goal_lines, is_to_win
from golfcards.core.tour import PLAYER
from golfcards.session import result_lines
from golfcards.session.reactions import happenings_at
from golfcards.session.tour import events_of, pool_of
from tools.tour.tries import read_lines


@pytest.mark.parametrize("name", ["sixcard", "bouquet"])
def test_a_try_speaks_of_one_step_and_of_no_match(name):
    lines, forecasts = read_lines(name), 0
    for event in (each for each in events_of(name) if each.challenge):
        luck, goal = pool_of(event)[0], event.challenge.goal
        game = event.dealt(luck)
        game.details = replace(game.details, event=event.key)
        for move in lines[event.key][str(luck.deal)]:
            view = game.view(PLAYER)
            asks, progress = map(str, goal_lines(goal, view, goal.stars(view) == 3))
            forecasts += "On course" in progress
            if isinstance(goal, Forecasting) and (
                step := re.search(r"(Points: \d+ of|limit) (\d+)", progress)
            ):
                assert step[2] in asks.replace("no flower", "0"), (event, asks, progress)
            game.play(move)
        assert str(goal_lines(goal, game.view(PLAYER), True)[0]) == str(goal.asks(3))
        topics = {each.topic.key for each in happenings_at(game, game.cursor)}
        assert not topics & {result_lines.MATCH_WON.key, result_lines.MATCH_LOST.key}
        assert (result_lines.HOLE_LOST.key in topics) == is_to_win(goal), event
    assert forecasts
