"""Times rounds of bots at a real table, by the wall clock, with their thinking in the real worker."""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import golfcards
from golfcards.app.screens.tables.match import MatchTable
from golfcards.core.details import Seat
from golfcards.games.sixcard.rules.options import NAMED_SETS
from tools.driver import FRAME, Driver, seated

_TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "Six-card, 1 bot": ("sixcard", {"players": 2}),
    "Six-card, 7 bots": ("sixcard", {"players": 8}),
    "Eight-card, 7 bots": ("sixcard", {"players": 8, **NAMED_SETS["eight-card"]}),
    "Bouquet, 2 bots": ("bouquet", {}),
}


def rounds(driver: Driver, name: str, options: dict[str, Any], level: str) -> Iterator[float]:
    """Plays one hole, and yields the seconds that the person waits from each of their turns to the next."""
    game = golfcards.new_game(name, deal=1, holes=1, **options)
    seated(game, Seat("Ann"), *(Seat(f"Bot {seat}", level) for seat in range(1, game.options.seats)))
    driver.app.go.matches.table(game)
    table, person = driver.table, golfcards.bot(name, "5")
    assert isinstance(table, MatchTable)
    while game.seat_to_move is not None and not table.layout.only_bots_are_left:
        if game.seat_to_move == 0:
            driver.step()
            table.play(game.spec.parse_move(person.choose(game.view(0))))
            driver.step()
            continue
        start = last = time.perf_counter()
        while game.seat_to_move not in (0, None):
            now = time.perf_counter()
            driver.step(seconds=now - last)
            last = now
            time.sleep(max(FRAME - (time.perf_counter() - now), 0.001))
        yield time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="8", help="of every bot")
    level = parser.parse_args().level
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), worker=True)
        driver.draws = True
        try:
            for title, (name, options) in _TABLES.items():
                waits = list(rounds(driver, name, options, level))
                median, longest = statistics.median(waits), max(waits)
                print(
                    f"{title}: {len(waits)} rounds, median {median:.2f} s, longest {longest:.2f} s",
                    flush=True,
                )
        finally:
            driver.close()


if __name__ == "__main__":
    main()
