"""A chain game that is dealt without a stock, such as Black Hole, shows none and offers no draw."""

from dataclasses import replace

from golfcards import new_game
from golfcards.core.commands import Command
from golfcards.games.chain.rules import Draw, Play
from tests.games.solitaire.positions import position
from tools.driver import seated
from tools.screens.positions import sit


def table_of(driver, stock):
    game = seated(new_game("solitaire", deal=1, holes=1))
    game.positions = [replace(game.position, hole=position("6C 5C", "4H", stock))]
    sit(driver, game)
    return driver.table


def signs_of_a_stock(table):
    written = [text for canvas in (*table.layout.under, *table.layout.over) for text, _ in canvas.words]
    signs = {
        "spot": any(spot.key == "stock" for spot in table.layout.spots),
        "command": Command.DRAW in table.scene.commands(),
        "place": table.scene.places_of((Draw(),)),
        "advice": "draw" in str(table.layout.prompt),
        "pile": {"Empty", "1 left"} & set(written),
    }
    return {name for name, found in signs.items() if found}


def test_a_deal_without_a_stock_shows_no_sign_of_one_and_can_be_cleared(driver):
    table = table_of(driver, "")
    assert not signs_of_a_stock(table)
    assert "Play a 3 or a 5 from the columns." in driver.words()
    for card in ("5C", "6C"):
        table.play(Play(card))
        driver.step()
    assert "Longest chain 2" in driver.words() and "last card" not in driver.words()


def test_a_stock_that_is_used_up_keeps_its_place(driver):
    table = table_of(driver, "4D")
    assert signs_of_a_stock(table) == {"spot", "command", "place", "advice", "pile"}
    table.play(Draw())
    driver.step()
    assert signs_of_a_stock(table) == {"spot", "command", "place", "pile"}
