"""Players, dailies, codes and statistics, in a folder that a family has used for a fortnight."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

import golfcards
from golfcards.app.screens.dialogs.scores import ScoresDialog
from golfcards.core.game import Game
from golfcards.games import GAMES
from golfcards.progress.entries import entry_of
from golfcards.session.daily import daily_round
from golfcards.session.sharing.code import code_of, match_in
from golfcards.session.verdict import Summary
from golfcards.storage.players import MOST_PLAYERS, Player
from tools.driver import Driver

_DAYS = 14


def finished(game: Game, level: str = "easy") -> Game:
    bot = golfcards.bot(game.spec.name, level)
    while (seat := game.seat_to_move) is not None:
        game.play(bot.choose(game.view(seat)))
    return game


def _play_dailies(driver: Driver, player: Player, level: str) -> None:
    """The coach's notes are made up, since working them out would take minutes."""
    store = driver.app.store
    for ago in range(_DAYS, 0, -1):
        day = date.today() - timedelta(ago)
        for name in list(GAMES)[: 3 if ago != 5 else 0]:
            game = finished(daily_round(day, name), level)
            game.details = replace(game.details, seats=(player.seat, *game.details.seats[1:]))
            store.history.write(str(game.details.id), entry_of(game, f"{day}T19:30:00+00:00"))
            costs = tuple(2 + ago / 4 + hole % 2 for hole in range(game.options.holes))
            store.summary_file.add(str(game.details.id), {0: Summary(costs, (), 9)})


def clubhouse(driver: Driver) -> Iterator[str]:
    go, store = driver.app.go, driver.app.store
    driver.press("menu")
    yield "home-menu"
    driver.press("players")
    for row, name in enumerate(("Anna", "Benedict")):
        driver.press(("name", row))
        driver.type(name)
    yield "add-player"
    driver.press("done")
    yield "home-new-player"
    for player, level in zip(store.roster.players, ("2", "3"), strict=True):
        _play_dailies(driver, player, level)
    driver.step()
    yield "home-two-players"
    go.dailies.calendar()
    yield "calendar"
    go.home()
    go.statistics()
    yield "statistics-overview"
    driver.press("Rivals")
    yield "statistics-rivals"
    go.home()
    go.set_up("sixcard")
    for key in ("players", "players", ("kind", 1), ("kind", 2)):
        driver.press(key)
    yield "setup-players"
    yield from _codes(driver)
    while len(store.roster.players) < MOST_PLAYERS:
        go.change_roster(
            store.roster.with_player(
                store.roster.newcomer(f"Wilhelmina Wolkenstein {len(store.roster.players)}")
            )
        )
    go.home()
    yield "home-eight-players"
    go.change_roster(store.roster.with_player(store.roster.players[3]._replace(removed=True)))
    go.players()
    yield "players"


def _codes(driver: Driver) -> Iterator[str]:
    go, game = driver.app.go, finished(daily_round(date.today(), "sixcard"))
    go.matches.start(game)
    driver.wait_until(lambda: isinstance(driver.stage.top, ScoresDialog))
    yield "scorecard-daily"
    driver.press("copy")
    yield "copied"
    go.home()
    go.friends.ask_for_code()
    driver.step()
    driver.type("GOLF-2345-6789-ABCD")
    driver.press("go on")
    yield "code-refused"
    go.home()
    go.friends.invite(match_in(str(code_of(game, 0))))
    yield "invitation"
