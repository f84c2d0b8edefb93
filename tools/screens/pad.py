"""Brings up screens as they are while a controller is in use, for screenshots."""

from collections.abc import Iterator

from golfcards.app.input.pad_table import Press
from golfcards.core.details import MAX_NAME
from tools.driver import Driver
from tools.screens.positions import our_turn_after, played
from tools.virtual_pad import VirtualPad


def pad_screens(driver: Driver) -> Iterator[str]:
    """Shows a table and its controls for each kind of pad, and then a dialog with tabs and the keyboard."""
    games = {"xbox": "solitaire", "nintendo": "sixcard", "playstation": "bouquet"}
    for kind, name in games.items():
        pad = VirtualPad(driver, kind)
        try:
            driver.app.go.matches.table(played(name, our_turn_after(6), deal=3))
            pad.tap(Press.RB)
            driver.wait(4)
            yield f"pad-{name}"
            pad.tap(Press.VIEW, Press.LB)
            yield f"pad-{name}-controls"
        finally:
            pad.unplug()
    pad = VirtualPad(driver, "deck")
    try:
        driver.app.go.home()
        driver.wait(4)
        pad.tap(Press.RB)
        yield "pad-home"
        driver.app.go.set_up("sixcard")
        driver.stage.top.focus = "name", 0
        yield "pad-setup"
        pad.tap(Press.A, *[Press.X] * MAX_NAME)
        yield "pad-keyboard"
    finally:
        pad.unplug()
