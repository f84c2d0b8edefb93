"""Each game is played to its end on a real X server's touchscreen.

Run it alone, as root, with Xorg's dummy and inputtest drivers:
GOLFCARDS_TOUCH=1 pytest -s tests/app/test_real_touch.py
"""

import os

import pygame
import pytest

import golfcards
from golfcards.app.screens.game_page import GamePage
from golfcards.games import GAMES
from tests.app.players import play_until
from tests.app.test_matches import chooser
from tests.app.test_touch import Toucher
from tools.driver import seated
from tools.touch.screen import SIZE, RealFingers, touchscreen

pytestmark = pytest.mark.skipif(not os.environ.get("GOLFCARDS_TOUCH"), reason="needs GOLFCARDS_TOUCH=1")


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    with touchscreen(tmp_path_factory.mktemp("xorg")) as screen, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", screen.display)
        patch.setenv("SDL_VIDEODRIVER", "x11")
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.display.quit()
        yield screen
        pygame.display.quit()


@pytest.fixture
def fingers(screen, tmp_path):
    driver = RealFingers(tmp_path, SIZE, lessons_offered=tuple(GAMES))
    driver.screen = screen
    driver.app.window.system.position = 0, 0
    driver.wait(0.5)
    yield driver
    driver.close()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_to_its_end(fingers, name):
    fingers.press(("game", name))
    assert isinstance(fingers.stage.top, GamePage)
    game = seated(golfcards.new_game(name, deal=2, holes=1))
    fingers.app.go.matches.start(game)
    player, choose = Toucher(fingers), chooser(name)
    play_until(player, choose, lambda game: game.cursor > 8)
    fingers.wait_until(lambda: fingers.table.session.person_to_move)
    cursor = game.cursor
    fingers.pinch(fingers.stage.area.center, 160, 90)
    assert game.cursor == cursor
    if name == "bouquet":
        camera = fingers.table.scene.plot.camera
        width = camera.width
        fingers.pinch(camera.view.center, 80, 120)
        assert camera.width == pytest.approx(width * 1.5, rel=0.08)
        player.use("fit")
    play_until(player, choose, lambda game: False)
    assert fingers.table.session.over
    assert fingers.stage.by_touch and not fingers.stage.area.collidepoint(fingers.stage.pointer)
    print(f"\n{name}: {game.cursor} moves, {fingers.touches} touches")
