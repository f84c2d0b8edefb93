"""Bouquet's table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import pygame

from golfcards.games.bouquet.rules import view as bouquet
from golfcards.games.bouquet.scene.choices import Choices
from tools.driver import Driver
from tools.screens.positions import (
    full_garden,
    garden,
    long_named,
    never,
    our_turn_after,
    played,
    sit,
)


def _lift_best(driver: Driver) -> None:
    view = driver.table.scene.view
    assert isinstance(view, bouquet.View)
    places = Choices(view, True).places
    card = max(places, key=lambda card: (any(each.flowers for each in places[card]), len(places[card])))
    start = driver.place(("hand", card))
    driver.down(start)
    driver.move((start[0] + 40, start[1] - driver.stage.painter.px(90)))
    driver.wait(0.3)


def bouquet_screens(driver: Driver) -> Iterator[str]:
    sit(driver, played("bouquet", our_turn_after(1), deal=4))
    yield "bouquet-first-turn"
    sit(driver, played("bouquet", our_turn_after(20), deal=4))
    yield "bouquet-idle"
    _lift_best(driver)
    yield "bouquet"
    sit(driver, played("bouquet", our_turn_after(40), deal=6, player="medium"))
    driver.hint()
    yield "bouquet-hint"
    driver.press("tracker")
    yield "bouquet-tracker"
    for key in ("tracker", "log", "earlier turns"):
        driver.press(key)
    driver.press(next(spot.key for spot in driver.table.layout.spots if str(spot.key).startswith("('turn'")))
    driver.wait(4)
    yield "bouquet-log"
    sit(
        driver,
        played(
            "bouquet",
            lambda game: game.legal_moves()[0].startswith("drop") and game.seat_to_move == 0,
            deal=4,
        ),
    )
    yield "bouquet-drop"
    sit(driver, full_garden())
    yield "bouquet-23-trees"
    mover = next(spot for spot in driver.table.layout.spots if spot.key == "JS" or spot.key == "QH")
    driver.down(mover.rect.center)
    driver.move((mover.rect.centerx + 30, mover.rect.centery + 30))
    with suppress(StopIteration):
        target = next(spot for spot in driver.table.layout.spots if spot.target and spot.landing)
        assert target.landing
        driver.move((target.landing.centerx + 9, target.landing.centery + 9))
    driver.wait(0.1)
    yield "bouquet-join"
    sit(driver, garden([16, 4, 3, 1, 1], tall=True, hand=15))
    yield "bouquet-tall"
    friends = [replace(seat, level=None) for seat in long_named(3)]
    sit(driver, played("bouquet", our_turn_after(14), *friends, deal=4))
    yield "bouquet-curtain"
    sit(driver, played("bouquet", never, deal=4))
    yield "bouquet-scoring"
    driver.press("Review")
    for _ in range(12):
        driver.key(pygame.K_RIGHT)
    driver.wait(1.2)
    yield "replay-bouquet"
