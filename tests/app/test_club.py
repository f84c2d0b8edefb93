"""The club's members on the screen: choosing one and playing one."""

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


def test_an_opponent_is_beaten_and_then_watched(driver):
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
    assert "You beat Mulligan" in driver.words()
    driver.press("watch")
    assert isinstance(driver.stage.top, ReplayTable)
    assert driver.stage.top.game.details.seats == (Seat("Mulligan", "2"),)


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
