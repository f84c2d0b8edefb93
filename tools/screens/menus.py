"""Home, the set-up, the settings and the statistics."""

from collections.abc import Iterator
from datetime import date, timedelta

import pygame

from golfcards.progress.entries import entry_of
from tools.driver import Driver
from tools.screens.positions import (
    never,
    our_turn_after,
    played,
)


def _fill_history(driver: Driver) -> None:
    for day in range(14):
        for game in (
            played("solitaire", never, deal=100 + 5 * day),
            played("sixcard", never, deal=day + 1, holes=2),
        ):
            ended = f"{date(2026, 11, 1) + timedelta(day)}T19:30:00+00:00"
            driver.app.store.history.write(str(game.details.id), entry_of(game, ended))


def menus_screens(driver: Driver) -> Iterator[str]:
    go = driver.app.go
    yield "home-first"
    driver.app.referee.save(played("sixcard", our_turn_after(70), deal=1))
    go.home()
    yield "home"
    for name in ("solitaire", "tripeaks", "bouquet", "sixcard"):
        go.home()
        go.set_up(name)
        yield f"setup-{name}"
    for _ in range(6):
        driver.press("players")
    driver.press("deal")
    driver.press("Start")
    yield "setup-8-fault"
    for key in ("Eight-card", "Play"):
        driver.press(key)
    yield "setup-play"
    for key in (
        "Scoring",
        "twos",
        "negative_pairs",
        "out_penalty",
        "target",
        "jokers",
        "Play",
        "opening",
        "Scoring",
    ):
        driver.press(key)
    yield "setup-scoring"
    driver.press("own sets")
    driver.type("Grandma’s kitchen table")
    for key in ("save", "own sets"):
        driver.press(key)
    yield "own-rule-sets"
    driver.press("Close")
    driver.press("Players")
    driver.press("deal")
    driver.press("Start")
    yield "ask-first"
    driver.press("Continue my match")
    driver.key(pygame.K_ESCAPE)
    yield "menu"
    driver.press("Export this match…")
    yield "export"
    go.home()
    driver.stage.change_settings(four_colour=True, felt="blue", back="navy")
    go.settings()
    yield "settings"
    driver.press("Play")
    yield "settings-play"
    driver.stage.change_settings(four_colour=False, felt="green", back="claret")
    _fill_history(driver)
    for name in ("solitaire", "sixcard"):
        go.home()
        go.statistics(name)
        yield f"statistics-{name}"
