"""The window's place, and sizes that a window manager forces on it."""

import pytest
from pygame import Rect

from golfcards.app.platform.desktop_scale import xft_dpi
from golfcards.app.platform.placement import locate_screen, opening_place, screens
from tools.screens.positions import played

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-1280, 100, 1280, 1024)


@pytest.mark.parametrize(
    ("size", "corner", "present", "place"),
    [
        (None, None, [MAIN, LEFT], (320, 140, 1280, 800)),
        ((900, 700), (50, 60), [MAIN], (50, 60, 900, 700)),
        ((900, 700), (-1200, 200), [MAIN, LEFT], (-1200, 200, 900, 700)),
        ((900, 700), (-1200, 200), [MAIN], (510, 190, 900, 700)),
        ((900, 700), (1900, 1000), [MAIN], (1020, 380, 900, 700)),
        ((3000, 2000), (0, 0), [MAIN], (0, 0, 1920, 1080)),
        ((100, 100), (5, 5), [MAIN], (5, 5, 800, 600)),
        (None, None, [Rect(0, 0, 640, 480)], (-80, 0, 800, 600)),
    ],
)
def test_the_opening_place(size, corner, present, place):
    assert opening_place(size, corner, present) == place


def test_a_screen_is_found_where_it_is(driver):
    (only,) = screens()
    assert locate_screen(0, only.size) == only


def force(driver, size):
    driver.app.window.system.minimum_size = (1, 1)
    driver.resize(size)
    assert driver.app.window.system.get_surface().size == size


def test_a_tiny_window_still_takes_clicks(driver):
    driver.app.go.matches.start(played("solitaire", lambda game: True, deal=2))
    force(driver, (100, 100))
    driver.pause()
    x, y = driver.place("stock")
    driver.click((x // 4, y // 4))
    assert driver.table.game.moves == ["draw"]


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080), (3840, 2160)])
def test_the_first_window_grows_with_the_desktop_and_fits_the_screen(size, scale):
    screen = Rect((0, 0), size)
    window = opening_place(None, None, [screen], scale)
    assert screen.contains(window) and window.top >= 40 * scale
    assert size[0] < 3840 or window.size == (1280 * scale, 800 * scale)


@pytest.mark.parametrize(
    ("resources", "dpi"),
    [(b"Xft.hinting:\t1\nXft.dpi:\t192\n", 192), (b"Xft.dpi: 120.5", 120.5), (b"", None)],
)
def test_the_density_that_an_x_desktop_names(resources, dpi):
    assert xft_dpi(resources) == dpi
