import pytest

from golfcards.app.dialogs.setup import SetupDialog
from golfcards.app.tables.lesson import LessonTable
from golfcards.app.tables.match import MatchTable
from golfcards.games import GAMES
from golfcards.teaching.lessons import LESSONS
from tests.app.players import Clicker, Dragger, Typist


@pytest.mark.parametrize("kind", [Dragger, Clicker, Typist])
@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_takes_only_its_own_moves(driver, name, kind):
    player = kind(driver)
    player.use(("lesson", name))
    table = driver.table
    for number, step in enumerate(LESSONS[name].steps[:-1]):
        driver.wait_until(lambda: not table.waiting)
        driver.step()
        assert table.number == number
        assert step.text in driver.words()
        if not step.moves:
            player.use("Next")
            continue
        assert table.layout.pointers
        moves, right = table.game.moves, table.game.after(step.moves[0]).hole
        wrong = [
            move
            for move in table.game.legal_moves()
            if not table.lesson.same(table.game.after(move).hole, right)
        ]
        for move, answer in [*((move, step.wrong) for move in wrong[:3]), ("drop XB", "")]:
            table.play(move)
            driver.step()
            assert (table.game.moves, table.number) == (moves, number)
            assert table.note[0] and answer in driver.words()
        player.make(*step.moves)
        assert len(table.game.moves) > len(moves)
    driver.wait_until(lambda: not table.waiting)
    player.use("Play")
    assert isinstance(driver.app.top, SetupDialog)
    assert not driver.app.store.matches


def test_what_the_last_steps_say_is_true():
    ends = {}
    for name, lesson in LESSONS.items():
        ends[name] = game = lesson.start()
        for move in (move for step in lesson.steps for move in step.moves + step.then):
            game.play(move)
    assert ends["bouquet"].position.hole.scores()[0] == 2 + 4
    assert ends["sixcard"].winners() == [0]


def test_the_lesson_is_offered_once_and_can_be_skipped(start):
    driver = start(lessons_offered=())
    driver.press(("play", "bouquet"))
    driver.press("Start")
    driver.press("Take the lesson")
    assert isinstance(driver.app.top, LessonTable)
    driver.press("Skip the lesson")
    assert isinstance(driver.app.top, MatchTable)
    driver.app.go.set_up("bouquet")
    driver.press("Start")
    assert isinstance(driver.app.top, MatchTable)
