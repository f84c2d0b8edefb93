"""Every screen is tidy, and is drawn at any size that a window manager may force on it."""

import pkgutil
from importlib import import_module

import pytest

from golfcards.app.screens import dialogs
from golfcards.app.screens.dialogs.dialog import Dialog
from tests.app.test_layout import assert_tidy
from tests.app.test_window import force
from tools.screens.scenes import GROUPS

TINY = [(100, 100), (1, 1), (400, 300), (1, 1200), (3000, 2), (400, 1400), (3000, 300)]


@pytest.mark.parametrize("group", GROUPS)
def test_every_screen_at_every_size(start, group):
    """One walk serves all sizes, since reaching the screens is what takes the time."""
    driver, kinds = start((800, 600)), set()
    for number, name in enumerate(GROUPS[group](driver)):
        print(name)
        driver.step()
        assert_tidy(driver)
        driver.resize((1500, 900))
        assert_tidy(driver)

        # Each kind of screen gets every tiny size, and its further states one size each.
        kind = type(driver.stage.top), type(getattr(driver.stage.top, "scene", None))
        for size in [TINY[number % len(TINY)]] if kind in kinds else TINY:
            force(driver, size)
            driver.app.draw(driver.app.window.surface)
            driver.app.window.flip([driver.stage.area])
        kinds.add(kind)
        force(driver, (800, 600))


def test_every_kind_of_dialog_is_among_the_screens(start):
    names = [each.name for each in pkgutil.iter_modules(dialogs.__path__, f"{dialogs.__name__}.")]
    defined = [each for name in names for each in vars(import_module(name)).values()]
    unseen = {each for each in defined if isinstance(each, type) and issubclass(each, Dialog)} - {Dialog}
    driver = start()
    for group in ("trophies", "tour", "menus", "clubhouse", "habits"):
        driver.app.go.home()
        for _ in GROUPS[group](driver):
            unseen.discard(type(driver.stage.top))
            if not unseen:
                return
    pytest.fail(f"No screen shows {unseen}.")
