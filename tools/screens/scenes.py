"""Each scene brings the app to one screen. Its name is the name of the picture."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

import pygame

from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.app.screens.tables.lesson import LessonTable
from golfcards.core.details import Seat
from golfcards.core.game import Game
from golfcards.games import GAMES
from golfcards.games.bouquet.rules import view as bouquet
from golfcards.games.bouquet.scene.chances import Chances
from golfcards.games.sixcard.rules import view as sixcard
from golfcards.games.sixcard.rules.options import NAMED_SETS
from golfcards.games.solitaire import rules as solitaire
from golfcards.games.solitaire.solver import solve
from golfcards.progress.entries import entry_of
from golfcards.session.setup import DEFAULT_SEATS
from tools.driver import Driver
from tools.screens.clubhouse import clubhouse
from tools.screens.coach import coach
from tools.screens.positions import full_garden, garden, long_named, our_turn_after, played

Scenes = Callable[[Driver], Iterator[str]]


def _sit(driver: Driver, game: Game) -> None:
    """One level has played every seat up to here. Now each member gets their own, and so their face."""
    members = {seat.name: seat for seat in DEFAULT_SEATS}
    seats = tuple(seat if seat.is_person else members.get(seat.name, seat) for seat in game.details.seats)
    game.details = replace(game.details, seats=seats)
    driver.app.go.table(game)
    driver.move((0, 0))
    driver.wait(0.4)


def _hole_over(game: Game) -> bool:
    return bool(game.position.finished)


def _never(game: Game) -> bool:
    return False


def _solitaire(driver: Driver) -> Iterator[str]:
    _sit(driver, played("solitaire", lambda game: True, deal=2))
    driver.wait(1)
    yield "solitaire-deal"
    game = played(
        "solitaire",
        lambda game: (
            game.position.index == 2
            and game.view(0).to_dict()["stock"] < 15
            and "draw" not in game.moves[-3:]
        ),
        deal=11,
    )
    _sit(driver, game)
    yield "solitaire"
    driver.hint()
    driver.key(pygame.K_TAB)
    yield "solitaire-hint-keyboard"
    driver.wait(1.1)  # The loop tries again once a second, and would find the disk in order.
    driver.app.store.trouble = "No space left on device"
    yield "not-saved"
    driver.app.store.flush()
    _sit(driver, played("solitaire", _hole_over, deal=2))
    yield "solitaire-stuck"
    driver.press("Review")
    driver.wait(2.5)
    yield "review"
    driver.press("Next remark")
    driver.wait(0.5)
    yield "review-loss"
    game = played("solitaire", lambda game: True, deal=2)
    hole = game.position.hole
    assert isinstance(hole, solitaire.Hole)
    *moves, last = solve(hole).moves
    for move in moves:
        game.play(str(move))
    _sit(driver, game)
    driver.table.play(last)
    driver.wait(1.2)
    yield "solitaire-cleared"
    _sit(driver, played("solitaire", _never, deal=10**20 - 30, holes=18))
    yield "solitaire-long"
    driver.press("Finish")
    yield "scorecard-solitaire"


def _tripeaks(driver: Driver) -> Iterator[str]:
    _sit(driver, played("tripeaks", lambda game: True, deal=2))
    driver.wait(1)
    yield "tripeaks-deal"
    _sit(driver, played("tripeaks", lambda game: game.cursor == 115, deal=3))
    driver.hint()
    yield "tripeaks"
    _sit(driver, played("tripeaks", our_turn_after(6), deal=2, peaks="open"))
    yield "tripeaks-open"
    _sit(driver, played("tripeaks", _hole_over, deal=1))
    driver.press("Review")
    driver.wait(2.5)
    driver.press("Next remark")
    driver.wait(0.5)
    yield "tripeaks-review"


def _sixcard(driver: Driver) -> Iterator[str]:
    for players in (2, 3, 4, 6):
        _sit(driver, played("sixcard", our_turn_after(players * 7), deal=5, players=players))
        if players != 2:
            driver.press("stock")
            driver.wait(0.4)
        yield f"sixcard-{players}"

    def last_turn(game: Game) -> bool:
        view = game.view(0)
        return isinstance(view, sixcard.View) and view.out is not None and view.seat_to_move == 0

    _sit(driver, played("sixcard", last_turn, *long_named(8), deal=8, players=8))
    yield "sixcard-8-last-turn"
    _sit(driver, played("sixcard", _hole_over, *long_named(8), deal=8, players=8))
    driver.key(pygame.K_ESCAPE)
    yield "sixcard-8-added-up"
    driver.press("Review")
    for _ in range(30):
        driver.key(pygame.K_RIGHT)
    driver.wait(0.5)
    yield "replay-sixcard"
    _sit(driver, played("sixcard", _never, *long_named(8), deal=1, players=8, holes=18, twos=-2))
    yield "scorecard-8"
    _sit(driver, played("sixcard", _never, deal=1, players=3))
    yield "scorecard"


def _in_a_later_hole(game: Game) -> bool:
    view = game.view(0)
    assert isinstance(view, sixcard.View)
    return view.hole > 0 and view.turns >= game.options.seats and view.out is None and our_turn_after(0)(game)


def _family(driver: Driver) -> Iterator[str]:
    """Each grid for a small, a middling and a full table."""
    sets: dict[str, dict[str, Any]] = NAMED_SETS
    for name in ("four-card", "standard", "eight-card", "nine-card"):
        for players in (2, 4, 8):
            _sit(driver, played("sixcard", _in_a_later_hole, deal=5, players=players, **sets[name]))
            yield f"golf-{name}-for-{players}"
    friends = [Seat(name) for name in ("Ann", "Bo", "Cy")]
    _sit(
        driver,
        played(
            "sixcard",
            lambda game: game.cursor > 8 and game.seat_to_move == 1,
            *friends,
            deal=5,
            players=4,
            **sets["four-card"],
        ),
    )
    yield "golf-friends-curtain"
    driver.press("Show my cards")
    driver.wait(0.5)
    yield "golf-friends"


def _lift_best(driver: Driver) -> None:
    view = driver.table.scene.view
    assert isinstance(view, bouquet.View)
    places = Chances(view, True).places
    card = max(places, key=lambda card: (any(each.flowers for each in places[card]), len(places[card])))
    start = driver.place(("hand", card))
    driver.down(start)
    driver.move((start[0] + 40, start[1] - driver.stage.painter.px(90)))
    driver.wait(0.3)


def _bouquet(driver: Driver) -> Iterator[str]:
    _sit(driver, played("bouquet", our_turn_after(1), deal=4))
    yield "bouquet-first-turn"
    _sit(driver, played("bouquet", our_turn_after(20), deal=4))
    yield "bouquet-idle"
    _lift_best(driver)
    yield "bouquet"
    _sit(driver, played("bouquet", our_turn_after(40), deal=6, player="medium"))
    driver.hint()
    yield "bouquet-hint"
    driver.press("tracker")
    yield "bouquet-tracker"
    for key in ("tracker", "log", "earlier turns"):
        driver.press(key)
    driver.press(next(spot.key for spot in driver.table.layout.spots if str(spot.key).startswith("('turn'")))
    driver.wait(4)
    yield "bouquet-log"
    _sit(
        driver,
        played(
            "bouquet",
            lambda game: game.legal_moves()[0].startswith("drop") and game.seat_to_move == 0,
            deal=4,
        ),
    )
    yield "bouquet-drop"
    _sit(driver, full_garden())
    yield "bouquet-23-trees"
    mover = next(spot for spot in driver.table.layout.spots if spot.key == "JS" or spot.key == "QH")
    driver.down(mover.rect.center)
    driver.move((mover.rect.centerx + 30, mover.rect.centery + 30))
    with suppress(StopIteration):
        target = next(spot for spot in driver.table.layout.spots if spot.target and spot.landing)
        assert target.landing
        driver.move((target.landing.centerx + 9, target.landing.centery + 9))
    driver.wait(0.1)
    yield "bouquet-join"
    _sit(driver, garden([16, 4, 3, 1, 1], tall=True, hand=15))
    yield "bouquet-tall"
    friends = [replace(seat, level=None) for seat in long_named(3)]
    _sit(driver, played("bouquet", our_turn_after(14), *friends, deal=4))
    yield "bouquet-curtain"
    _sit(driver, played("bouquet", _never, deal=4))
    yield "bouquet-scoring"
    driver.press("Review")
    for _ in range(12):
        driver.key(pygame.K_RIGHT)
    driver.wait(1.2)
    yield "replay-bouquet"


def _fill_history(driver: Driver) -> None:
    for day in range(14):
        for game in (
            played("solitaire", _never, deal=100 + 5 * day),
            played("sixcard", _never, deal=day + 1, holes=2),
        ):
            ended = f"{date(2026, 11, 1) + timedelta(day)}T19:30:00+00:00"
            driver.app.store.history.write(str(game.details.id), entry_of(game, ended))


def _menus(driver: Driver) -> Iterator[str]:
    go = driver.app.go
    yield "home-first"
    driver.app.referee.save(played("sixcard", our_turn_after(70), deal=1))
    go.home()
    yield "home"
    for name in ("solitaire", "tripeaks", "bouquet", "sixcard"):
        go.home()
        go.set_up(name)
        yield f"setup-{name}"
    for _ in range(6):
        driver.press("players")
    driver.press("deal")
    driver.press("Start")
    yield "setup-8-fault"
    for key in ("Eight-card", "Play"):
        driver.press(key)
    yield "setup-play"
    for key in (
        "Scoring",
        "twos",
        "negative_pairs",
        "out_penalty",
        "target",
        "jokers",
        "Play",
        "opening",
        "Scoring",
    ):
        driver.press(key)
    yield "setup-scoring"
    driver.press("own sets")
    driver.type("Grandma’s kitchen table")
    for key in ("save", "own sets"):
        driver.press(key)
    yield "own-rule-sets"
    driver.press("Close")
    driver.press("Players")
    driver.press("deal")
    driver.press("Start")
    yield "ask-first"
    driver.press("Continue my match")
    driver.key(pygame.K_ESCAPE)
    yield "menu"
    driver.press("Export this match…")
    yield "export"
    go.home()
    driver.stage.change_settings(four_colour=True, felt="blue", back="navy")
    go.settings()
    yield "settings"
    driver.press("Play")
    yield "settings-play"
    driver.stage.change_settings(four_colour=False, felt="green", back="claret")
    _fill_history(driver)
    for name in ("solitaire", "sixcard"):
        go.home()
        go.statistics(name)
        yield f"statistics-{name}"


def _teaching(driver: Driver) -> Iterator[str]:
    for name in GAMES:
        driver.app.go.home()
        driver.app.go.rules(name)
        rules = driver.stage.top
        assert isinstance(rules, RulesDialog)
        for page in range(len(rules.pages)):
            rules.set("page", page)
            yield f"rules-{name}-{page + 1}"
        driver.app.go.lesson(name)
        lesson = driver.stage.top
        assert isinstance(lesson, LessonTable)
        for number, step in enumerate(lesson.lesson.steps[:-1]):
            driver.wait_until(lambda: not lesson.waiting)  # noqa: B023
            driver.wait(1.2)
            if number % 3 == 1 or name == "bouquet":
                yield f"lesson-{name}-{number + 1}"
            lesson.play(*lesson.scene.pointed) if step.moves else driver.press("Next")


GROUPS: dict[str, Scenes] = {
    "clubhouse": clubhouse,
    "coach": coach,
    "solitaire": _solitaire,
    "tripeaks": _tripeaks,
    "sixcard": _sixcard,
    "family": _family,
    "bouquet": _bouquet,
    "menus": _menus,
    "teaching": _teaching,
}
