"""Brings up Home and the games' pages at the start, middle and end of a Tour, for screenshots."""

from collections.abc import Iterator
from datetime import date, timedelta

from golfcards.core.placing import Medal, Placing
from golfcards.games import GAMES
from golfcards.progress.standing import Standing
from golfcards.progress.tour import TourRecord
from golfcards.session.tour import events_of
from tools.driver import Driver


def advance(standing: Standing, name: str, trophies: int, days: range = range(0)) -> None:
    """Makes up progress in one game: these trophies, stars on the way, and the dailies of these days ago."""
    challenges = [each for each in events_of(name) if not each.is_match]
    best = {each.key: 3 - at % 3 for at, each in enumerate(challenges[: 2 * trophies + 1])}
    standing.tours[name] = TourRecord(name, trophies, best, dict.fromkeys(best, 1))
    played = {(date.today() - timedelta(ago)).isoformat() for ago in days}
    standing.dailies[name] = played
    standing.places[name] = dict.fromkeys(played, Placing(3, 9, Medal.SILVER))


def lobby_screens(driver: Driver) -> Iterator[str]:
    """Yields a name for the screenshot at each screen."""
    go, first = driver.app.go, next(iter(GAMES))
    go.game_page(first)
    yield "page-first"
    for at, name in enumerate(GAMES):
        advance(driver.app.coaching.standing, name, (3, 0, 7, 8)[at % 4], range(12 * (at % 2 == 0)))
    go.home()
    yield "home-under-way"
    for name, spec in GAMES.items():
        go.game_page(name)
        yield f"page-{name}"
        for level in range(1, len(spec.tour) + 1):
            driver.press(("course", level))
            yield f"page-{name}-course-{level}"
