"""What only Twins can show. tests/app/test_any_games.py runs these, with Twins in the list."""

from dataclasses import replace

import pytest

from golfcards import load, loss, new_game
from golfcards.core.club import club_seat
from golfcards.session.opponent import opponent_scores
from tests.app.players import Clicker
from tests.app.test_layout import assert_tidy
from tests.games.playing import play
from tools.driver import seated

STUCK = 17  # a deal that allows no move


def test_a_game_without_a_coach_has_no_losses():
    game = new_game("twins", deal=2)
    with pytest.raises(ValueError, match="Twins has no coach"):
        loss(game.view(0), game.legal_moves()[0])


@pytest.mark.parametrize("stuck_hole", range(3))
def test_a_deal_with_no_move_is_scored_and_the_match_goes_on(stuck_hole):
    game = new_game("twins", deal=STUCK - stuck_hole, holes=3)
    game.details = replace(game.details, opponent=club_seat(1))
    while game.seat_to_move is not None:
        play(game, game.legal_moves()[0])
    assert [scores == [52] for scores in game.hole_scores()] == [hole == stuck_hole for hole in range(3)]
    assert opponent_scores(game)[stuck_hole] == 52
    assert load(game.record()).record() == game.record()


@pytest.mark.parametrize("stuck_hole", range(3))
def test_the_table_shows_a_deal_with_no_move_in_its_turn(start, stuck_hole):
    driver = start((800, 600))
    game = seated(new_game("twins", deal=STUCK - stuck_hole, holes=3))
    game.details = replace(game.details, opponent=club_seat(8))
    driver.app.go.matches.start(game)
    for hole, onward in enumerate(["Next hole", "Next hole", "Finish"]):
        driver.wait(0.5)
        assert f"Hole {hole + 1} of 3" in driver.words()
        assert ("No two match." in driver.words()) == (hole == stuck_hole)
        while driver.table.session.may_act:
            Clicker(driver).make(game.legal_moves()[0])
        driver.wait(0.5)
        for key in "Replay", "Done", onward:
            driver.press(key)
            assert_tidy(driver)
    for key in "Replay", "Done", "Scorecard", "Home", "Statistics":
        driver.press(key)
        assert_tidy(driver)
    assert f"Best match of 3 holes\n{game.scores()[0]}" in driver.words()
