"""Brings up the cabinet, the winning of a course, and each course's look, for screenshots."""

from collections.abc import Iterator

from golfcards.app.screens.dialogs.settings import SettingsDialog
from golfcards.app.screens.dialogs.trophies import Cabinet, CourseWon
from golfcards.core.messages import Text
from golfcards.games import GAMES
from golfcards.progress.standing import NO_STANDING
from golfcards.progress.tour import TourRecord
from golfcards.table.action import Action
from golfcards.table.paint.courses import PLACES
from tools.driver import Driver
from tools.screens.positions import our_turn_after, played


def _record(game: str, trophies: int) -> TourRecord:
    keys = [f"{level}.{number}" for level in range(1, trophies + 1) for number in (1, 2)]
    return TourRecord(game, trophies, {key: 3 - at * at % 5 % 3 for at, key in enumerate(keys)})


def trophy_screens(driver: Driver) -> Iterator[str]:
    stage, names = driver.stage, list(GAMES)
    records = {name: _record(name, won) for name, won in zip(names, (8, 3, 5, 0), strict=False)}
    actions = [Action("close", Text("Close"), lambda: None, primary=True)]
    for name, dialog in (
        ("cabinet-empty", lambda: Cabinet(stage, NO_STANDING.tours)),
        ("cabinet", lambda: Cabinet(stage, records)),
        ("course-won", lambda: CourseWon(stage, names[0], 1, actions)),
        ("tour-won", lambda: CourseWon(stage, names[2], len(PLACES), actions)),
    ):
        stage.open(dialog())
        yield name
        stage.close(stage.top)
    for at, name in enumerate(names[:4]):
        driver.app.go.matches.practise(played(name, our_turn_after(4), deal=7))
        driver.wait(1)
        for place in PLACES[at::4]:
            stage.change_settings(look=place.level)
            yield f"look-{place.level}"
        stage.close(stage.top)
    stage.open(SettingsDialog(stage, lambda: len(PLACES)))
    yield "settings-look"
    stage.change_settings(look=0)
