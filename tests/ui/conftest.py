import itertools

import pytest

from golfcards.rules import GAMES
from golfcards.session import setup
from tools.driver import Driver


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the app on this test's data folder. Starting it again quits it first."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("GOLFCARDS_HOME", str(tmp_path))
    monkeypatch.setattr(setup, "random_deal", itertools.count(1000).__next__)
    running = []

    def start(size=(1024, 700), **settings):
        if running:
            running.pop().close()
        running.append(Driver(tmp_path, size, **{"lessons_offered": tuple(GAMES), **settings}))
        return running[0]

    yield start
    for driver in running:
        driver.close()


@pytest.fixture
def driver(start):
    return start()
