"""The tables of Six-card Golf and its family."""

from collections.abc import Iterator
from typing import Any

import pygame

from golfcards.core.details import Seat
from golfcards.core.game import Game
from golfcards.games.sixcard.rules import view as sixcard
from golfcards.games.sixcard.rules.options import NAMED_SETS
from tools.driver import Driver
from tools.screens.positions import (
    hole_over,
    long_named,
    never,
    our_turn_after,
    played,
    sit,
)


def sixcard_screens(driver: Driver) -> Iterator[str]:
    for players in (2, 3, 4, 6):
        sit(driver, played("sixcard", our_turn_after(players * 7), deal=5, players=players))
        if players != 2:
            driver.press("stock")
            driver.wait(0.4)
        yield f"sixcard-{players}"

    def last_turn(game: Game) -> bool:
        view = game.view(0)
        return isinstance(view, sixcard.View) and view.out is not None and view.seat_to_move == 0

    sit(driver, played("sixcard", last_turn, *long_named(8), deal=8, players=8))
    yield "sixcard-8-last-turn"
    sit(driver, played("sixcard", hole_over, *long_named(8), deal=8, players=8))
    driver.key(pygame.K_ESCAPE)
    yield "sixcard-8-added-up"
    driver.press("Review")
    for _ in range(30):
        driver.key(pygame.K_RIGHT)
    driver.wait(0.5)
    yield "replay-sixcard"
    sit(driver, played("sixcard", never, *long_named(8), deal=1, players=8, holes=18, twos=-2))
    yield "scorecard-8"
    sit(driver, played("sixcard", never, deal=1, players=3))
    yield "scorecard"


def _in_a_later_hole(game: Game) -> bool:
    view = game.view(0)
    assert isinstance(view, sixcard.View)
    return view.hole > 0 and view.turns >= game.options.seats and view.out is None and our_turn_after(0)(game)


def family_screens(driver: Driver) -> Iterator[str]:
    """Each grid for a small, a middling and a full table."""
    sets: dict[str, dict[str, Any]] = NAMED_SETS
    for name in ("four-card", "standard", "eight-card", "nine-card"):
        for players in (2, 4, 8):
            sit(driver, played("sixcard", _in_a_later_hole, deal=5, players=players, **sets[name]))
            yield f"golf-{name}-for-{players}"
    friends = [Seat(name) for name in ("Ann", "Bo", "Cy")]
    sit(
        driver,
        played(
            "sixcard",
            lambda game: game.cursor > 8 and game.seat_to_move == 1,
            *friends,
            deal=5,
            players=4,
            **sets["four-card"],
        ),
    )
    yield "golf-friends-curtain"
    driver.press("Show my cards")
    driver.wait(0.5)
    yield "golf-friends"
