"""Brings up the screens around a round of TriPeaks for points, for screenshots."""

from collections.abc import Iterator

from golfcards.session.setup import Setup
from tools.driver import Driver
from tools.screens.positions import never, played


def points_screens(driver: Driver) -> Iterator[str]:
    go, game = driver.app.go, played("tripeaks", never, deal=902, holes=1, scoring="points")
    setups = driver.stage.settings.setups | {"tripeaks": Setup("tripeaks", game.options)}
    driver.stage.change_settings(setups=setups)
    go.set_up("tripeaks")
    yield "points-set-up"
    go.home()
    go.matches.start(game)
    driver.wait(2)
    yield "points-round-over"
    go.reviews.verdict(game)
    driver.wait_until(driver.app.coaching.analysis_of(game).is_complete)
    driver.wait(0.2)
    yield "points-verdict"
    driver.press("show me")
    driver.wait(1)
    yield "points-review"
