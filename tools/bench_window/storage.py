"""What saving and a long history cost."""

import time
from pathlib import Path

from golfcards.games import GAMES
from golfcards.storage import journal
from golfcards.storage.history import History
from golfcards.storage.result import Entry, entry_of
from golfcards.storage.store import Store
from tools.bench_window.processes import SIZE
from tools.driver import Driver
from tools.screens.positions import played


def saving(home: Path) -> None:
    store, game = Store(home), played("sixcard", lambda game: False, deal=1, players=8, holes=18)
    times = []
    for cursor in range(game.cursor - 199, game.cursor + 1):
        game.seek(cursor)
        started = time.perf_counter()
        store.save(game)
        times.append((time.perf_counter() - started) * 1000)
    print(
        f"saving at the end of {game.cursor} moves: median {sorted(times)[100]:.1f} ms, worst "
        f"{max(times):.1f} ms"
    )
    store.instance.release()


def fill_history(home: Path, matches: int = 20_000) -> None:
    """Ten real matches of each game, over and over under new ids."""
    games = [played(name, lambda game: False, deal=deal) for deal in range(1, 11) for name in GAMES]
    entries = [entry_of(game, "2026-01-01T12:00:00+00:00") for game in games]
    (home / "history").mkdir(exist_ok=True)
    for number in range(matches):
        row, record = entries[number % len(entries)]
        journal.append(
            home / "history" / "history.jsonl", str(number), Entry(row._replace(id=str(number)), record)
        )
    History(home / "history").repair()


def statistics(home: Path) -> None:
    driver = Driver(home, SIZE)
    driver.draws = True
    started = time.perf_counter()
    driver.app.go.statistics()
    driver.step()
    print(f"statistics of 20,000 matches: {time.perf_counter() - started:.2f} s")
    driver.close()
