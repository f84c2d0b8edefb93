"""The Access settings, the Keys dialog, and each game's table in high contrast and for the left hand."""

from collections.abc import Iterator

import pygame

from golfcards.app.screens.dialogs.key_titles import PAGES
from golfcards.core.commands import Command
from golfcards.games import GAMES
from tools.driver import Driver
from tools.screens.positions import our_turn_after, played


def sight_screens(driver: Driver) -> Iterator[str]:
    driver.stage.change_settings(high_contrast=True, left_handed=True)
    yield "contrast-home"
    driver.app.go.settings()
    driver.step()
    driver.press(("tab", 2))
    driver.key(pygame.K_DOWN)
    yield "contrast-settings"
    driver.press("keys")
    for tab in reversed(range(len(PAGES))):
        driver.stage.top.set("tab", tab)  # type: ignore[attr-defined]
        yield f"keys-{tab}"
    driver.press(Command.LEFT)
    yield "keys-new"
    driver.key(pygame.K_x)
    yield "keys-in-use"
    for at, name in enumerate(GAMES):  # Their deals lie apart, or one would give away another.
        driver.app.go.home()
        driver.app.go.matches.start(played(name, our_turn_after(6), deal=100 * at + 3))
        driver.wait(1)
        yield f"left-handed-{name}"
    driver.stage.change_settings(high_contrast=False, left_handed=False)
