"""Brings up the puzzles' screens, for screenshots."""

from collections.abc import Iterator

from golfcards.app.screens.flows.own_mistakes import Mistake
from golfcards.app.screens.flows.puzzles import Puzzles
from golfcards.app.screens.tables.book_puzzle import BookTable
from golfcards.core.coaching import Decision, Grade
from golfcards.core.puzzles import BookPuzzle
from golfcards.games import GAMES
from golfcards.games.coach import assess
from golfcards.session.analysis import moments, view_at
from golfcards.session.puzzle_book import book_of, set_up
from golfcards.storage.summaries import Puzzle
from tools.driver import Driver
from tools.screens.positions import never, played


def _flow(driver: Driver) -> Puzzles:
    flow = driver.app.go.puzzles
    assert isinstance(flow, Puzzles)
    return flow


def open_puzzle(driver: Driver, name: str, puzzle: BookPuzzle) -> BookTable:
    driver.app.go.home()
    _flow(driver).open(name, puzzle)
    driver.step()
    assert isinstance(driver.table, BookTable)
    return driver.table


def wrong_decision(name: str, puzzle: BookPuzzle) -> Decision:
    """A first decision that fails the puzzle."""
    game, task = set_up(GAMES[name], puzzle)
    moves = view_at(game, game.cursor).moves()
    whole = (move for move in moves if not move.is_half_a_decision)
    return next((move,) for move in whole if task.reply(game.position.hole, (move,)).why_not)


def settle(driver: Driver, table: BookTable) -> None:
    driver.wait_until(lambda: table.is_still)
    driver.step()


def puzzle_screens(driver: Driver) -> Iterator[str]:
    for name in GAMES:
        if book_of(name):
            yield from _from_the_book(driver, name, book_of(name)[-1])
    driver.press("menu")
    yield "puzzle-menu"
    yield from _own_mistake(driver, "sixcard")


def _from_the_book(driver: Driver, name: str, puzzle: BookPuzzle) -> Iterator[str]:
    table = open_puzzle(driver, name, puzzle)
    driver.wait(0.5)
    yield f"puzzle-{name}"
    table.play(*wrong_decision(name, puzzle))
    settle(driver, table)
    driver.wait(1.5)
    yield f"puzzle-{name}-missed"
    driver.press("try again")
    for decision in puzzle.answer:
        table.play(*map(table.game.spec.parse_move, decision))
    settle(driver, table)
    driver.wait(1.5)
    yield f"puzzle-{name}-solved"
    open_puzzle(driver, name, puzzle)
    driver.press("show me")
    driver.wait(0.5)
    yield f"puzzle-{name}-answer"


def _own_mistake(driver: Driver, name: str) -> Iterator[str]:
    game = played(name, never, player="1", deal=502, holes=3)
    grades = ((each, assess(view_at(game, each.cursor), each.decision).grade) for each in moments(game))
    moment = next(each for each, grade in grades if grade >= Grade.MISTAKE)
    for ending in ("shown", "solved"):
        driver.app.go.home()
        _flow(driver).open_mistake(Mistake(Puzzle("", moment.cursor), game, moment))
        driver.wait(0.5)
        if ending == "shown":
            yield "mistake-set"
            driver.table.play(*moment.decision)
            driver.wait(0.2)
            yield "mistake-missed"
            driver.press("show me")
        else:
            driver.table.play(*game.spec.coach.prices(driver.table.scene.view).best)
        driver.wait(0.5)
        yield f"mistake-{ending}"
