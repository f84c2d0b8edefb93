"""Brings up each game's table while a member says a line."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import golfcards
from golfcards.app.screens.tables.match.table import MatchTable
from golfcards.core.game import Game
from golfcards.session.reactions import react
from golfcards.session.setup import Setup
from tools.driver import Driver

TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "sixcard-2": ("sixcard", {}),
    "sixcard-4": ("sixcard", {"players": 4}),
    "sixcard-8": ("sixcard", {"players": 8}),
    "bouquet": ("bouquet", {}),
    "solitaire": ("solitaire", {}),
    "tripeaks": ("tripeaks", {}),
}


def match_with_members(name: str, deal: int, level: int = 2, **options: Any) -> Game:
    setup = Setup.default(name).against(level)
    for option, value in options.items():
        setup = setup.with_option(option, value)
    game = setup.start(deal)
    game.details = replace(game.details, bot_seed=deal)
    return game


def before_a_line(game: Game) -> Game:
    """Plays until a member has something to say, and takes back the move that made them say it."""
    player = golfcards.bot(game.spec.name, "2")
    while (seat := game.seat_to_move) is not None and not game.details.said:
        game.play(player.choose(game.view(seat)))
        react(game, game.cursor)
    game.undo()
    game.details = replace(game.details, said=(), settled=game.position.index)
    return game


def show_a_line(driver: Driver, game: Game) -> MatchTable:
    driver.app.go.matches.table(before_a_line(game))
    driver.step()
    table = driver.table
    assert isinstance(table, MatchTable)
    table.session.play(game.spec.parse_move(game.line[game.cursor]))
    driver.step()
    driver.wait_until(lambda: table.talk.current_line)
    driver.step()
    return table


def talk_screens(driver: Driver) -> Iterator[str]:
    for title, (name, options) in TABLES.items():
        show_a_line(driver, match_with_members(name, 31, **options))
        yield f"talk-{title}"
