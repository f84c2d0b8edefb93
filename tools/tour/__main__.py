"""Fills the pools of a game's Tour, or measures its challenges."""

import argparse

from golfcards.games import GAMES
from golfcards.session.tour import events_of
from tools.tour.odds import odds_row
from tools.tour.pools import POOL_SIZE, fill_pool


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("pools", "odds"))
    parser.add_argument("game", choices=[name for name, spec in GAMES.items() if spec.has_tour])
    parser.add_argument("events", nargs="*", metavar="EVENT", help="such as 3.1; all challenges by default")
    parser.add_argument("--rounds", type=int, default=2, help="odds: how often each deal is tried")
    parser.add_argument("--tries", type=int, default=1, help="pools: the finder's tries at each deal")
    arguments = parser.parse_args()
    for event in events_of(arguments.game):
        if not event.challenge or (arguments.events and event.key not in arguments.events):
            continue
        if arguments.job == "pools":
            print(f"{event.key}: {POOL_SIZE} deals of {fill_pool(event, arguments.tries)}", flush=True)
        else:
            print(odds_row(event, arguments.rounds), flush=True)


if __name__ == "__main__":
    main()
