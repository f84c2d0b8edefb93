"""Brings up Bouquet's screens, for screenshots: the table in each state, tied deals, and rules pages."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import pygame

from golfcards.app.screens.dialogs.rules import RulesDialog
from golfcards.core.details import Seat
from golfcards.games.bouquet import SPEC
from golfcards.games.bouquet.rules import view as bouquet
from golfcards.games.bouquet.rules.moves import Join
from golfcards.games.bouquet.scene.choices import Choices
from tools.driver import Driver
from tools.screens.positions import (
    full_garden,
    garden,
    hole_over,
    long_named,
    never,
    our_turn_after,
    played,
    sit,
)

_SHARED_DEAL = 12  # two players tie in it


def _lift_best(driver: Driver) -> None:
    """Lifts a card of the hand: one that can complete a flower, or else the one that fits most."""
    view = driver.table.scene.view
    assert isinstance(view, bouquet.View)
    places = Choices(view, True).places
    card = max(places, key=lambda card: (any(each.flowers for each in places[card]), len(places[card])))
    driver.press(("hand", card))
    driver.wait(0.3)


def bouquet_screens(driver: Driver) -> Iterator[str]:
    for screens in (_a_deal, _rarer_states, _showdowns, _rules_of_a_lively_match):
        yield from screens(driver)


def _a_deal(driver: Driver) -> Iterator[str]:
    """Brings up the usual Bouquet screens from the first turn to the review, and the most crowded tables.

    At each screen it yields a name for the screenshot.
    """
    sit(driver, played("bouquet", our_turn_after(20), deal=136))
    yield "bouquet-idle"
    _lift_best(driver)
    yield "bouquet"
    sit(driver, played("bouquet", our_turn_after(1), deal=4))
    yield "bouquet-first-turn"
    sit(driver, played("bouquet", our_turn_after(40), deal=6, player="medium"))
    driver.hint()
    yield "bouquet-hint"
    driver.press("tracker")
    yield "bouquet-tracker"
    for key in ("tracker", "log", "earlier turns"):
        driver.press(key)
    driver.press(next(spot.key for spot in driver.table.layout.spots if str(spot.key).startswith("('turn'")))
    driver.wait(4)
    yield "bouquet-log"
    sit(
        driver,
        played(
            "bouquet",
            lambda game: game.legal_moves()[0].startswith("drop") and game.seat_to_move == 0,
            deal=4,
        ),
    )
    yield "bouquet-drop"
    sit(driver, full_garden())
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
    sit(driver, garden([16, 4, 3, 1, 1], tall=True, hand=15))
    yield "bouquet-tall"
    friends = [replace(seat, level=None) for seat in long_named(3)]
    sit(driver, played("bouquet", our_turn_after(14), *friends, deal=4))
    yield "bouquet-curtain"
    sit(driver, played("bouquet", never, deal=4))
    yield "bouquet-scoring"
    driver.press("Review")
    for _ in range(12):
        driver.key(pygame.K_RIGHT)
    driver.wait(1.2)
    yield "replay-bouquet"


def _rarer_states(driver: Driver) -> Iterator[str]:
    sit(driver, played("bouquet", lambda game: True, deal=2))
    yield "bouquet-opening"
    sit(
        driver,
        played(
            "bouquet", lambda game: game.seat_to_move == 0 and not game.view(0).to_dict()["trees"], deal=5
        ),
    )
    yield "bouquet-nothing-fits"
    driver.press(driver.table.layout.first_stop)
    yield "bouquet-plant"
    game = garden([7, 3, 1], hand=15)
    sit(driver, game)
    view = game.view(0)
    assert isinstance(view, bouquet.View)
    first, second, *_ = view.trees[0].spots
    driver.press(first)
    yield "bouquet-card-chosen"
    driver.press(second)
    yield "bouquet-cards-chosen"
    driver.table.play(Join(first, "nw", second))
    yield "bouquet-refusal"
    driver.key(pygame.K_ESCAPE)
    driver.table.scene.zoom(20)
    driver.wait(0.4)
    yield "bouquet-zoomed"
    sit(driver, played("bouquet", lambda game: not game.view(0).to_dict()["hand"], deal=4))
    yield "bouquet-out-of-cards"


def _showdowns(driver: Driver) -> Iterator[str]:
    """Brings up the end of two deals with a tie for first place, and yields a screenshot name at each.

    One is a single deal against bots. The other is part of a longer match among three people.
    """
    friends = Seat("Ann"), Seat("Bo"), Seat("Cy")
    for name, seats, holes in ("shared", (), 1), ("shared-deal", friends, 3):
        sit(driver, played("bouquet", hole_over, *seats, deal=_SHARED_DEAL, holes=holes))
        yield f"bouquet-{name}"


def _rules_of_a_lively_match(driver: Driver) -> Iterator[str]:
    """Brings up the two rules pages that differ for three deals under the house rule `lively`.

    At each page it yields a name for the screenshot.
    """
    driver.app.go.home()
    rules = RulesDialog(driver.stage, SPEC, bouquet.Options(holes=3, lively=True))
    driver.stage.open(rules)
    for page in (0, 2):
        rules.set("page", page)
        yield f"rules-bouquet-lively-{page + 1}"
