"""The command `golfcards play GAME`, which opens the window straight at a table."""

import argparse

from golfcards.cli.home import open_window, refusal
from golfcards.core.deals import parse_deal
from golfcards.core.errors import why
from golfcards.games import GAMES
from golfcards.games.matches import new_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(GAMES), metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--deal", metavar="N", help="start a new match with this deal number")
    parser.add_argument(
        "--players", type=int, metavar="N", help="start a new match for this many, where the game allows"
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        deal = None if arguments.deal is None else parse_deal(arguments.deal)
        if arguments.players is not None:
            new_game(arguments.game, players=arguments.players, holes=1)
    except ValueError as error:
        raise refusal(why(error)) from None
    return open_window({"play": arguments.game, "deal": deal, "players": arguments.players})
