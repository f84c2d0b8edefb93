"""Measures how long saving takes, and what a long history costs."""

import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from golfcards.games import GAMES
from golfcards.progress.entries import entry_of
from golfcards.progress.referee import Referee
from golfcards.session.verdict import Summary
from golfcards.storage import journal
from golfcards.storage.history import History
from golfcards.storage.result import Entry
from golfcards.storage.store import Store
from golfcards.storage.summaries import SummaryFile
from tools.benchmarks.window.processes import SIZE
from tools.driver import Driver
from tools.screens.positions import played

_REBUILD = """
import sys
from pathlib import Path
from golfcards.storage.history import History
History(Path(sys.argv[1])).repair()
print(Path("/proc/self/status").read_text().split("VmHWM:")[1].splitlines()[0])
"""


def saving(home: Path) -> None:
    """Prints how long a save takes near the end of the longest kind of match."""
    referee, game = Referee(Store(home)), played("sixcard", lambda game: False, deal=1, players=8, holes=18)
    times = []
    for cursor in range(game.cursor - 199, game.cursor + 1):
        game.seek(cursor)
        started = time.perf_counter()
        referee.save(game)
        times.append((time.perf_counter() - started) * 1000)
    print(
        f"saving at the end of {game.cursor} moves: median {sorted(times)[100]:.1f} ms, worst "
        f"{max(times):.1f} ms"
    )
    referee.store.instance.release()


def _write_journal(home: Path, matches: int) -> None:
    """Writes a history of so many matches: ten real ones of each game, over and over under new ids."""
    games = [played(name, lambda game: False, deal=deal) for deal in range(1, 11) for name in GAMES]
    entries = cycle(entry_of(game, "2026-01-01T12:00:00+00:00") for game in games)
    copies = (Entry(row._replace(id=str(number)), record) for number, (row, record) in enumerate(entries))
    (home / "history").mkdir(parents=True, exist_ok=True)
    journal.rewrite(home / "history" / "history.jsonl", islice(copies, matches), None)


def fill_history(home: Path, matches: int = 20_000) -> None:
    """Gives the data folder a long history, with the coach's summary of each match."""
    _write_journal(home, matches)
    History(home / "history").repair()
    summary_file = SummaryFile(home / "history" / "coach.jsonl")
    for number in range(matches):
        summary_file.add(str(number), {0: Summary((1.25,) * 5, (3, 40), 7)})
        summary_file.add_habits(str(number), {0: []})
    summary_file.write()


def rebuild(home: Path) -> None:
    """Prints the time and memory that it takes to rebuild a damaged history database."""
    for matches in (20_000, 200_000):
        _write_journal(home, matches)
        (home / "history" / "history.sqlite3").write_bytes(b"damaged")
        started = time.perf_counter()
        peak = subprocess.check_output([sys.executable, "-c", _REBUILD, home / "history"], text=True)
        print(
            f"rebuilding {matches:,} matches: {peak.strip()} at most, {time.perf_counter() - started:.0f} s"
        )


def statistics(home: Path) -> None:
    """Prints how long the statistics take to open."""
    driver = Driver(home, SIZE, worker=True)
    driver.draws = True
    started = time.perf_counter()
    driver.app.go.statistics()
    driver.step()
    print(f"statistics of 20,000 matches: {time.perf_counter() - started:.2f} s")
    driver.close()
