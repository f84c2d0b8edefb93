"""The club's members on the screen: choosing one, playing one, and moving up."""

import pytest

import golfcards
from golfcards.app.screens.tables.replay import ReplayTable
from golfcards.core.details import Seat
from golfcards.games import GAMES


def play_hole(driver, level):
    table = driver.table
    while table.session.seat_to_move is not None:
        table.play(golfcards.bot(table.game.spec.name, level).decide(table.session.view(0)))
    driver.step()


def test_beating_an_opponent_moves_you_up_and_home_offers_the_next(driver):
    assert ("challenge", "solitaire") not in [control.key for control in driver.stage.top.controls]
    driver.app.go.matches.start(
        driver.stage.settings.setup("solitaire").with_option("holes", 2).against(2).start(2)
    )
    driver.step()
    play_hole(driver, "5")
    assert "Mulligan" in driver.words()
    driver.press("scores")
    assert "watch" not in [control.key for control in driver.stage.top.controls]  # The hole is not final.
    driver.press("next hole")
    play_hole(driver, "5")
    driver.press("finish")
    assert "You win." in driver.words()
    driver.press("watch")
    assert isinstance(driver.stage.top, ReplayTable)
    assert driver.stage.top.game.details.seats == (Seat("Mulligan", "2"),)
    driver.app.go.home()
    driver.step()
    driver.step()
    driver.press(("challenge", "solitaire"))
    assert driver.table.game.details.opponent == Seat("Bogey", "3")


@pytest.mark.parametrize("name", GAMES)
def test_set_up_says_how_the_chosen_level_plays(driver, name):
    driver.app.go.set_up(name)
    driver.step()
    solo = GAMES[name].options.parse({}).seats == 1
    for key in [("opponent", 2)] if solo else [("kind", 1), ("level", 2)]:
        driver.press(key)
    assert str(GAMES[name].words.STYLES[1]) in driver.words()


def keys(driver):
    return {control.key: control for control in driver.stage.top.controls}


def test_set_up_offers_the_lively_game_from_level_7_and_never_switches_by_itself(driver):
    driver.app.go.set_up("bouquet")
    driver.step()
    dialog, offered, places = driver.stage.top, [], set()
    for level in range(2, 9):
        driver.press(("kind", 2))
        driver.press(("level", level))
        offered += [level] * ("suggestion" in keys(driver))
        places.add(tuple(keys(driver)["kind", 2].rect))
    assert offered == [7, 8] and len(places) == 1
    assert not dialog.setup.options.lively
    driver.press("suggestion")
    assert "suggestion" not in keys(driver)
    driver.press("start")
    assert driver.table.game.options.lively


@pytest.mark.parametrize(("answer", "lively"), [("suggestion", True), ("keep my rules", False)])
def test_homes_opponent_asks_about_the_lively_game_once_and_keeps_the_answer(driver, answer, lively):
    driver.app.go.matches.challenge("bouquet", 6)
    driver.step()
    assert not driver.table.game.options.lively
    driver.app.go.home()
    driver.app.go.matches.challenge("bouquet", 7)
    driver.step()
    driver.press(answer)
    assert driver.table.game.options.lively is lively
    driver.app.go.home()
    driver.app.go.matches.challenge("bouquet", 8)
    driver.step()
    game = driver.table.game
    assert (game.options.lively, game.details.seats[1].level) == (lively, "8")
