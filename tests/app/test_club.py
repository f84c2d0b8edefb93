"""The club's members on the screen: choosing one, playing one, and moving up."""

import pygame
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
    key = ("option", "opponent") if solo else ("kind", 1)
    next(control for control in driver.stage.top.controls if control.key in (key, "opponent")).step(1)
    driver.step()
    assert str(GAMES[name].words.STYLES[0 if solo else 1]) in driver.words()


@pytest.mark.parametrize("name", [name for name, spec in GAMES.items() if spec.has_par])
def test_the_cards_played_show_on_request_and_never_hide_a_move(driver, name):
    driver.app.go.matches.start(driver.stage.settings.setup(name).start(1))
    driver.step()
    view = driver.table.scene.view
    assert view.unseen == set(driver.table.game.decks[0]) - {view.waste, *view.face_up}
    driver.press("tracker")
    assert "Where the cards are" in driver.words() and not driver.table.game.details.assisted
    driver.key(pygame.K_d)
    assert "Where the cards are" not in driver.words()
