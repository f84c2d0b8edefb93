"""Brings up the screens of a family at one table, for screenshots. The players must exist already."""

from collections.abc import Iterator
from dataclasses import replace

from golfcards.app.screens.dialogs.scores import ScoresDialog
from golfcards.progress.entries import entry_of
from golfcards.session.scores import scorecard
from golfcards.session.sharing.code import code_of, match_in
from tools.driver import Driver
from tools.screens.positions import never, our_turn_after, played


def family(driver: Driver) -> Iterator[str]:
    """Shows shared matches on Home, strokes given, and a family's code. It ends on the list of players."""
    go, store = driver.app.go, driver.app.store
    others = [each.seat for each in store.roster.present if each.id != store.player_id]
    seats = [store.roster.current.seat, replace(others[0], given=3), *others[1:]]
    for count in (1, 2, 4):
        go.matches.start(
            played("sixcard", our_turn_after(9), *seats[:count], deal=600 + count * 10, players=4)
        )
    go.home()
    yield "home-shared"
    driver.press(("resume", "sixcard"))
    yield "which-match"
    go.home()
    setup = driver.stage.settings.setup("sixcard").with_option("players", 8)
    go.give(replace(setup, seats=(*seats, *setup.seats[len(seats) :])), lambda _: None)
    yield "give-strokes"
    for deal, count in ((700, 4), (710, len(seats))):
        game = played("sixcard", never, *seats, deal=deal, players=count, holes=2)
        store.history.write(str(game.details.id), entry_of(game, "2026-12-24T19:30:00+00:00"))
    go.home()
    driver.stage.open(ScoresDialog(driver.stage, game, scorecard(game), ()))
    yield "scorecard-net"
    go.home()
    game.details = replace(game.details, assisted=True)
    go.friends.invite(match_in(str(code_of(game, 0))))
    yield "invitation-family"
    go.home()
    go.players()
