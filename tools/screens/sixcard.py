"""Brings up the screens of Six-card Golf and its variants, for screenshots."""

from collections.abc import Iterator
from typing import Any

import pygame

from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.tables.lesson import LessonTable
from golfcards.app.screens.tables.match import MatchTable
from golfcards.core.details import Seat
from golfcards.core.game import Game
from golfcards.games.sixcard import SPEC
from golfcards.games.sixcard.rules import view as sixcard
from golfcards.games.sixcard.rules.options import NAMED_SETS, Options
from tools.driver import Driver
from tools.screens.positions import (
    hole_over,
    long_named,
    never,
    our_turn_after,
    played,
    sit,
)

_SETS: dict[str, dict[str, Any]] = NAMED_SETS


def sixcard_screens(driver: Driver) -> Iterator[str]:
    """Brings up standard Six-card Golf's tables, replay and scorecard. Yields a screenshot name at each."""
    # Each has its own deals, since cards seen at the last table would bring up a notice.
    for players, deal in ((2, 52), (3, 153), (4, 5), (6, 256)):
        sit(driver, played("sixcard", our_turn_after(players * 7), deal=deal, players=players))
        if players != 2:
            driver.press("stock")
            driver.wait(0.4)
        yield f"sixcard-{players}"

    def last_turn(game: Game) -> bool:
        view = game.view(0)
        return isinstance(view, sixcard.View) and view.out is not None and view.seat_to_move == 0

    sit(driver, played("sixcard", last_turn, *long_named(8), deal=8, players=8))
    yield "sixcard-8-last-turn"
    sit(driver, played("sixcard", hole_over, *long_named(8), deal=8, players=8))
    yield "sixcard-8-added-up"
    driver.press("Review")
    for _ in range(30):
        driver.key(pygame.K_RIGHT)
    driver.wait(0.5)
    yield "replay-sixcard"
    sit(driver, played("sixcard", never, *long_named(8), deal=1, players=8, holes=18, twos=-2))
    driver.press("scorecard")
    yield "scorecard-8"
    sit(driver, played("sixcard", never, deal=1, players=3))
    driver.press("scorecard")
    yield "scorecard"


def _in_a_later_hole(game: Game) -> bool:
    view = game.view(0)
    assert isinstance(view, sixcard.View)
    return view.hole > 0 and view.turns >= game.options.seats and view.out is None and our_turn_after(0)(game)


def family_screens(driver: Driver) -> Iterator[str]:
    """Brings up the tables, rules and lessons of Six-card Golf's variants. Yields screenshot names."""
    yield from _tables(driver)
    yield from _moments(driver)
    yield from _rules_pages(driver)
    yield from _lessons(driver)


def _tables(driver: Driver) -> Iterator[str]:
    """Brings up each size of grid with 2, 4 and 8 players, and then friends who share the screen.

    At each table it yields a name for the screenshot.
    """
    for name in ("four-card", "standard", "eight-card", "nine-card"):
        for players in (2, 4, 8):
            sit(driver, played("sixcard", _in_a_later_hole, deal=5, players=players, **_SETS[name]))
            yield f"golf-{name}-for-{players}"
    friends = [Seat(name) for name in ("Ann", "Bo", "Cy")]
    sit(
        driver,
        played(
            "sixcard",
            lambda game: game.cursor > 8 and game.seat_to_move == 1,
            *friends,
            deal=5,
            players=4,
            **_SETS["four-card"],
        ),
    )
    yield "golf-friends-curtain"
    driver.press("Show my cards")
    driver.wait(0.5)
    yield "golf-friends"
    assert isinstance(driver.table, MatchTable)
    if driver.table.session.is_looking:  # A resize since the picture has covered them already.
        driver.press("Cover my cards")
    driver.press("stock")
    driver.wait(0.5)
    yield "golf-friends-drawn"
    game = played("sixcard", hole_over, deal=5, players=4, **_SETS["four-card"])
    last = game.moves[-1]
    game.seek(game.cursor - 1)
    sit(driver, game)
    assert isinstance(driver.table, MatchTable)
    if driver.table.session.seat_to_move is not None:
        driver.table.session.play(SPEC.parse_move(last))
    driver.wait(1.5)
    yield "golf-showdown-turning"
    driver.wait_until(lambda: driver.table.scene.counted)
    yield "golf-showdown"


def _moments(driver: Driver) -> Iterator[str]:
    """Brings up the moments in a hole that have their own prompts or buttons, such as a chance to knock.

    At each one it yields a name for the screenshot.
    """
    sit(driver, played("sixcard", lambda game: True, deal=11, **_SETS["nine-card"]))
    yield "golf-opening"
    driver.press("stock")
    yield "golf-refusal"
    sit(driver, played("sixcard", our_turn_after(12), deal=12, knock=True, target=100, cards=9))
    yield "golf-may-knock"
    driver.press("take")
    driver.wait(0.4)
    yield "golf-discard-lifted"
    sit(driver, played("sixcard", our_turn_after(64), deal=13, players=8, **_SETS["eight-card"]))
    for key in ("stock", "discard"):
        driver.press(key)
        driver.wait(0.4)
    yield "golf-flip-owed"
    sit(driver, played("sixcard", hole_over, deal=24, players=8, cards=9, out_penalty="double"))
    yield "golf-penalties"


def _rules_pages(driver: Driver) -> Iterator[str]:
    """Brings up each page of the rules under the wordiest options, with and without peeking.

    At each page it yields a name for the screenshot.
    """
    wordy = Options(cards=9, knock=True, target=100, out_penalty="double", after_discard="flip")
    for name, options in ("nine", wordy), ("peeking", wordy.with_value("opening", "peek")):
        driver.app.go.home()
        rules = RulesDialog(driver.stage, SPEC, options)
        driver.stage.open(rules)
        for page in range(len(rules.pages)):
            rules.set("page", page)
            yield f"golf-rules-{name}-{page + 1}"


def _lessons(driver: Driver) -> Iterator[str]:
    """Brings up every step of the lessons on house rules, and yields a screenshot name at each."""
    for lesson in SPEC.lessons[1:]:
        driver.app.go.home()
        driver.app.go.lessons.start("sixcard", lesson)
        table = driver.stage.top
        assert isinstance(table, LessonTable)
        for number, step in enumerate(lesson.steps, 1):
            driver.wait_until(lambda: not table.waiting)  # noqa: B023
            driver.wait(1.2)
            yield f"golf-lesson-{lesson.key}-{number}"
            if step.moves:
                table.play(*table.scene.pointed)
            elif number < len(lesson.steps):
                driver.press("Next")
