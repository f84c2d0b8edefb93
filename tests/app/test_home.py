"""Home and the games' pages: one obvious next thing, and buttons that stay where they are."""

from datetime import date

import pygame
import pytest

from golfcards.app.screens.game_page import GamePage
from golfcards.app.screens.home import Home
from golfcards.app.screens.tables.match import MatchTable
from golfcards.core.spec import GameSpec
from golfcards.games import GAMES
from tests.app.players import Typist
from tools.screens.lobbies import advance
from tools.screens.positions import our_turn_after, played

TOURS = [name for name in GAMES if GAMES[name].has_tour]


def controls(driver):
    driver.step()
    return {each.key: each for each in driver.stage.top.controls}


def gold(driver):
    (button,) = (each for each in controls(driver).values() if each.style == "primary")
    return button


def play_a_lot(driver):
    for deal, name in enumerate(GAMES, 1):
        driver.app.referee.save(played(name, our_turn_after(3), deal=deal))
    for name in GAMES:
        advance(driver.app.coaching.standing, name, 5, range(20))


def test_home_has_at_most_twelve_buttons_and_none_ever_moves(driver):
    def places():
        players = [each.id for each in driver.app.store.roster.players]
        is_gold = {gold(driver).key: "gold"}
        return {
            is_gold.get(key, key): each.rect for key, each in controls(driver).items() if key not in players
        }

    first = places()
    assert len(first) <= 12
    play_a_lot(driver)
    driver.app.go.home()
    assert places() == first and gold(driver).key == "continue"
    driver.app.go.change_roster(driver.app.store.roster.with_player(driver.app.store.roster.newcomer("Bo")))
    assert places() == first


def test_nothing_moves_on_a_games_page(driver):
    def places(name):
        driver.app.go.game_page(name)
        assert gold(driver).key == driver.stage.top.focused().key
        return {key: each.rect for key, each in controls(driver).items()}

    first = list(map(places, GAMES))
    play_a_lot(driver)
    assert list(map(places, GAMES)) == first


def test_a_newcomer_is_at_a_table_in_two_clicks_and_resumes_in_one(start):
    driver = start()
    for _ in range(2):
        driver.press(gold(driver).key)
    event = driver.table.game.details.event
    assert isinstance(driver.stage.top, MatchTable) and event == "1.1"
    driver = start()
    driver.press(gold(driver).key)
    assert isinstance(driver.stage.top, MatchTable) and driver.table.game.details.event == event


def test_a_streak_that_would_end_comes_before_the_tour(driver):
    advance(driver.app.coaching.standing, "tripeaks", 0, range(1, 4))
    driver.app.go.home()
    driver.step()
    assert "3 days in a row" in driver.words()
    driver.press(gold(driver).key)
    game = driver.table.game
    assert (game.spec.name, game.details.daily) == ("tripeaks", date.today().isoformat())


@pytest.mark.parametrize("name", TOURS)
def test_the_map_opens_at_the_next_event_and_says_what_opens_the_rest(driver, name):
    advance(driver.app.coaching.standing, name, 2)
    driver.press(("game", name))

    def open_events():
        return [controls(driver)["event", number].enabled for number in (1, 2, 3)]

    assert gold(driver).key == ("event", 2) and open_events() == [True, True, False]
    assert "Opens after both challenges" in driver.words()
    driver.press(("course", 4))
    assert not any(open_events()) and "Win Bogey’s match to open this course" in driver.words()
    Typist(driver).use(("course", 1))
    assert all(open_events())
    driver.press(("event", 1))
    assert str(GAMES[name].tour[0].challenges[0].idea) in driver.words()


def test_esc_goes_back_to_the_games_tile(driver):
    Typist(driver).use(("game", "bouquet"))
    assert isinstance(driver.stage.top, GamePage)
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.stage.top, Home) and driver.stage.top.focused().key == ("game", "bouquet")


def test_a_played_daily_shows_its_place_and_streak(driver):
    advance(driver.app.coaching.standing, "solitaire", 0, range(2))
    driver.press(("game", "solitaire"))
    assert "Silver medal · 3rd of 9" in driver.words() and "Daily ✓ · 2 days" in driver.words()


def test_home_loads_no_games_tour(driver, monkeypatch):
    monkeypatch.setattr(GameSpec, "tour", property(lambda _: pytest.fail("It would slow the launch.")))
    driver.app.go.home()
    driver.step()
    assert "Start here" in driver.words()
