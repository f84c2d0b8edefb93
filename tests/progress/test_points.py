"""A game of strokes that is played for points: the highest wins, and its figures stay apart."""

import json
from dataclasses import replace

import pytest

from golfcards import bot
from golfcards.games import GAMES
from golfcards.progress import stats
from golfcards.progress.overview import overview, rule_groups
from golfcards.progress.standing import standing_of
from golfcards.session.grades import graded_deal
from golfcards.session.opponent import blind_score, opponent_scores
from golfcards.session.outcome import has_beaten_the_bots
from golfcards.session.scores import scorecard
from golfcards.session.setup import Setup
from golfcards.session.sharing.code import code_of, match_in
from golfcards.session.sharing.message import message
from golfcards.storage.settings import Settings, parse_settings
from tests.progress.results import alone, summaries, summary

SETUP = Setup.default("tripeaks").with_option("scoring", "points").with_option("holes", 3)


def finished(setup, level):
    game = setup.start(1)
    game.details = replace(game.details, bot_seed=0)
    while game.seat_to_move is not None:
        game.play(bot("tripeaks", level).choose(game.view(0)))
    return game


def for_points(*scores):
    return alone(*scores, game="tripeaks", options=SETUP.options, pars=[])


@pytest.mark.parametrize(("own", "other", "wins"), [("5", 1, True), ("1", 5, False)])
def test_the_higher_total_beats_the_opponent_and_no_par_is_named(own, other, wins):
    game = finished(SETUP.against(other), own)
    theirs, card = opponent_scores(game), scorecard(game)
    assert (game.scores()[0] > sum(theirs)) == has_beaten_the_bots(game) == wins
    assert str(card.verdict).startswith("You win.") == wins
    assert not card.rows[0].circled
    words = f"{card.verdict} {message(game, 0)}".lower()
    assert len(card.rows) == 2 and "par " not in words and "stroke" not in words
    assert match_in(code_of(game, 0)).options == SETUP.options


def test_points_and_strokes_have_their_own_bests_and_handicaps():
    strokes, low, high = alone(1, 2, 3, game="tripeaks"), for_points(-40, 0, 10), for_points(90, -5, 20)
    results, coached = [strokes, low, high], summaries((strokes, summary(1, 1, 1)), (high, summary(9, 9, 9)))
    assert [each.results for each in rule_groups(results)] == [[low, high], [strokes]]
    assert [stats.figures(group)["best"] for group in stats.groups(results)] == [105, 6]
    seen = overview("tripeaks", [low, high], coached)
    assert (seen.best_hole, seen.best_match) == (90, (105, 3))
    assert standing_of(results, coached).handicaps == {"tripeaks": 1, "tripeaks points": 9}


def test_an_easy_deal_is_one_that_pays_more_than_a_hard_one():
    spec = GAMES["tripeaks"]
    deals = (graded_deal(spec, SETUP.options, grade, range(1, 6)) for grade in ("easy", "hard"))
    easy, hard = (blind_score("tripeaks", "5", spec.numbered_hole(SETUP.options, each)) for each in deals)
    assert easy > hard


@pytest.mark.parametrize("setup", [SETUP, Setup.default("tripeaks")])
def test_a_set_up_is_stored_so_that_a_release_without_points_finds_no_fault_in_it(setup):
    stored = json.loads(json.dumps(Settings(setups={"tripeaks": setup}).to_dict()))
    assert "scoring" not in stored["setups"].get("tripeaks", {"options": {}})["options"]
    assert parse_settings(stored).setups == {"tripeaks": setup}
