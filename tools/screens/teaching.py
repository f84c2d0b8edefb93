"""Visits every page of the rules and every step of every lesson."""

from collections.abc import Iterator

from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.tables.lesson import LessonTable
from golfcards.games import GAMES
from tools.driver import Driver


def teaching_screens(driver: Driver) -> Iterator[str]:
    for name, spec in GAMES.items():
        driver.app.go.home()
        driver.app.go.rules(name)
        rules = driver.stage.top
        assert isinstance(rules, RulesDialog)
        for page in range(len(rules.pages)):
            rules.set("page", page)
            yield f"rules-{name}-{page + 1}"
        for lesson in spec.lessons:
            driver.app.go.lessons.start(name, lesson)
            yield from _steps(driver, "-".join(filter(None, ("lesson", name, lesson.key))))
    driver.press("menu")
    yield "lesson-menu"


def _steps(driver: Driver, name: str) -> Iterator[str]:
    """Plays through the open lesson, and yields a screenshot name at each step.

    It also yields one for each different message that the lesson gives for a wrong move.
    """
    table, refusals = driver.stage.top, set()
    assert isinstance(table, LessonTable)
    for number, step in enumerate(table.lesson.steps, 1):
        driver.wait_until(lambda: not table.waiting)
        driver.wait(1.2)
        yield f"{name}-{number}"
        if step.moves and step.wrong not in refusals:
            refusals.add(step.wrong)
            table.refuse(step.wrong)
            yield f"{name}-{number}-wrong"
        if step.moves:
            table.play(*table.scene.pointed)
        elif number < len(table.lesson.steps):
            driver.press("next")
