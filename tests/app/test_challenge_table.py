"""A challenge's table crowns nobody, and Bouquet's offers the cheapest drop first."""

from dataclasses import replace

import pytest

from golfcards.games.bouquet.worth import drop_cost
from golfcards.session.tour import Event, pool_of
from tools.screens.positions import sit
from tools.tour.tries import read_lines


def tried(event, until):
    """The first deal of this challenge, played toward three stars until the player's view is as wanted."""
    luck = pool_of(event)[0]
    game = event.dealt(luck)
    game.details = replace(game.details, event=event.key, id="0123abcd")
    for move in read_lines(event.game)[event.key][str(luck.deal)]:
        if until(game.view(0)):
            break
        game.play(move)
    return game


@pytest.mark.parametrize("name", ["sixcard", "bouquet"])
def test_nobody_wins_where_winning_is_not_the_goal(driver, name):
    sit(driver, tried(Event(name, 1, 2), lambda view: False))
    assert "Reached" in driver.words() and "win" not in driver.words().lower()


def test_a_drop_starts_on_the_cheapest_card(driver):
    game = tried(Event("bouquet", 3, 1), lambda view: view.must_drop and view.seat_to_move == 0)
    sit(driver, game)
    bouquet, (place, card) = game.view(0).bouquet, driver.table.layout.first_stop
    assert place == "bouquet"
    assert drop_cost(bouquet, card) == min(drop_cost(bouquet, each) for each in bouquet)
