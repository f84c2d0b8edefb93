"""Brings up the screens of the Tour's events, for screenshots."""

from collections.abc import Iterator
from dataclasses import replace

from golfcards.app.screens.dialogs.event_intro import EventIntro
from golfcards.core.game import Game
from golfcards.core.messages import Text
from golfcards.core.tour import MOST_STARS, PLAYER
from golfcards.games import GAMES
from golfcards.session.setup import new_id
from golfcards.session.tour import Event, Luck, events_of, pool_of, stars_earned
from golfcards.table.action import Action
from tools.driver import Driver
from tools.tour.tries import read_lines


def tour_screens(driver: Driver) -> Iterator[str]:
    """Brings up the wordiest introductions, each game's longest goal at its table, and a try's endings."""
    tours = [events for name in GAMES if (events := events_of(name))]
    for events in tours:
        yield from _won(driver, max(events, key=_length_of_goal))
    if tours:
        yield from _introductions(driver, [event for events in tours for event in events])
        yield from _lost(driver, tours[0][0])


def _length_of_goal(event: Event) -> int:
    return len(str(event.challenge.goal.asks(MOST_STARS))) if event.challenge else 0


def _length_of_introduction(event: Event) -> int:
    return len(f"{event.challenge and event.challenge.idea}{event.course.news}") + 3 * _length_of_goal(event)


def _introductions(driver: Driver, events: list[Event]) -> Iterator[str]:
    go, play = driver.app.go, Action("play", Text("Play"), lambda: None, primary=True)
    for kind, is_match in ("challenge", False), ("match", True):
        event = max((each for each in events if each.is_match == is_match), key=_length_of_introduction)
        go.home()
        driver.stage.open(EventIntro(driver.stage, go, event, 1, play))
        yield f"tour-{kind}-introduction"


def _try(event: Event, luck: Luck) -> Game:
    game = event.dealt(luck)
    game.details = replace(game.details, id=new_id(), event=event.key)
    return game


def _sit(driver: Driver, game: Game) -> None:
    driver.app.go.matches.table(game)
    driver.wait(0.4)


def _won(driver: Driver, event: Event) -> Iterator[str]:
    luck = pool_of(event)[0]
    game, line = _try(event, luck), read_lines(event.game)[event.key][str(luck.deal)]
    while game.cursor < len(line) // 3 or game.seat_to_move not in (PLAYER, None):
        game.play(line[game.cursor])
    _sit(driver, game)
    yield f"tour-{event.game}-table"
    while stars_earned(game) < MOST_STARS or game.seat_to_move not in (PLAYER, None):
        game.play(line[game.cursor])
    _sit(driver, game)
    driver.app.go.tour.show_result(game)
    yield f"tour-{event.game}-result"


def _lost(driver: Driver, event: Event) -> Iterator[str]:
    assert event.challenge
    game = _try(event, pool_of(event)[1])
    while game.seat_to_move is not None and not event.challenge.goal.is_lost(game.view(PLAYER)):
        game.play(game.legal_moves()[-1])
    _sit(driver, game)
    yield "tour-lost"
    game.details = replace(game.details, assisted=True)
    _sit(driver, game)
    driver.app.go.tour.show_result(game)
    yield "tour-result-with-help"
