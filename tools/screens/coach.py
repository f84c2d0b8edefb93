"""The coach's screens, for each game."""

from collections.abc import Iterator

from golfcards.app.screens.tables.puzzle import PuzzleTable
from golfcards.games import GAMES
from tools.driver import Driver
from tools.screens.positions import played


def coach(driver: Driver) -> Iterator[str]:
    for name in GAMES:
        yield from _after_a_match(driver, name)
    driver.stage.change_settings(tutor=True)
    driver.app.go.matches.table(played("solitaire", lambda game: True, deal=4711))
    driver.wait(1)
    yield "ask-before-help"
    driver.accept_help()
    driver.table.play(GAMES["solitaire"].parse_move("draw"))
    driver.wait(1)
    yield "tutor"


def _after_a_match(driver: Driver, name: str) -> Iterator[str]:
    game = played(name, lambda _: False, deal=502, holes=3)
    driver.app.go.matches.start(game)
    driver.wait(1)
    driver.app.go.reviews.verdict(game)
    driver.wait_until(driver.app.coaching.analysis_of(game).is_complete)
    driver.wait(0.2)
    yield f"verdict-{name}"
    driver.press("show me")
    driver.wait(1)
    yield f"worst-{name}"
    driver.app.go.home()
    driver.app.go.reviews.puzzles()
    driver.wait(1)
    assert isinstance(driver.table, PuzzleTable)
    driver.table.play(*driver.table.moment.decision)
    driver.wait(0.2)
    driver.press("show me")
    driver.wait(0.5)
    yield f"puzzle-{name}"
