"""The rules pages and the lessons."""

from collections.abc import Iterator

from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.tables.lesson import LessonTable
from golfcards.games import GAMES
from tools.driver import Driver


def teaching_screens(driver: Driver) -> Iterator[str]:
    for name in GAMES:
        driver.app.go.home()
        driver.app.go.rules(name)
        rules = driver.stage.top
        assert isinstance(rules, RulesDialog)
        for page in range(len(rules.pages)):
            rules.set("page", page)
            yield f"rules-{name}-{page + 1}"
        driver.app.go.lessons.start(name)
        lesson = driver.stage.top
        assert isinstance(lesson, LessonTable)
        for number, step in enumerate(lesson.lesson.steps[:-1]):
            driver.wait_until(lambda: not lesson.waiting)  # noqa: B023
            driver.wait(1.2)
            if number % 3 == 1 or name == "bouquet":
                yield f"lesson-{name}-{number + 1}"
            lesson.play(*lesson.scene.pointed) if step.moves else driver.press("Next")
