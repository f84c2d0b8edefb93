"""Frame times and memory of the real App, driven in this process."""

import math
import os
import random
import time
from itertools import cycle, islice
from pathlib import Path

import golfcards
from golfcards.app.tables.match import MatchTable
from golfcards.core.details import Seat
from golfcards.games import GAMES
from tools.bench_window.processes import SIZE, family, megabytes
from tools.driver import Driver, seated
from tools.screens.positions import full_garden


def _summary(times: list[float]) -> str:
    times = sorted(each * 1000 for each in times)
    quick = sum(each < 16 for each in times) / len(times)
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    return f"median {median:.1f} ms, 99th percentile {high:.1f} ms, {quick:.1%} under 16 ms"


def _open(home: Path, worker: bool = False) -> Driver:
    driver = Driver(home, SIZE, worker, lessons_offered=tuple(GAMES), window=SIZE, bot_pace="fast")
    driver.draws = True
    return driver


def drag(home: Path, frames: int = 1000) -> None:
    """Each frame has a pointer event, the layout if it changes, the drawing and the flip."""
    driver = _open(home)
    for what, key in (("a hand card", ("hand", "3D")), ("a tree", "QH")):
        driver.app.go.table(full_garden())
        driver.wait(0.5)
        driver.down(driver.place(key))
        times = []
        for frame in range(frames):
            started = time.perf_counter()
            driver.move((round(960 + 800 * math.sin(frame / 70)), round(480 + 280 * math.sin(frame / 23))))
            times.append(time.perf_counter() - started)
            assert driver.table.drag.carrying
        print(f"dragging {what}: {_summary(times)}")
    driver.close()


def thinking(home: Path) -> None:
    """Three hard bots play Bouquet in real time."""
    driver = _open(home, worker=True)
    game = seated(golfcards.new_game("bouquet", deal=1), Seat("Albatross", "hard"), level="hard")
    driver.app.go.table(game)
    times = []
    while game.seat_to_move is not None:
        started, busy = time.perf_counter(), driver.app.thinker.busy
        driver.step()
        times += [time.perf_counter() - started] * busy
        time.sleep(max(1 / 60 - (time.perf_counter() - started), 0))
    print(f"while a bot thinks: {_summary(times)}")
    driver.close()


def memory(home: Path, bare: float) -> None:
    driver, rng = _open(home, worker=True), random.Random(1)

    def report(when: str) -> None:
        window, *workers = map(megabytes, family(os.getpid()))
        total = window + sum(workers) - bare
        print(f"memory {when}: {total:+.0f} MB on the bare {bare:.0f}, of which workers {sum(workers):.0f}")

    for hole, name in enumerate(islice(cycle(GAMES), 100), 1):
        people = [Seat(f"P{seat}") for seat in range(GAMES[name].options.parse({}).seats)]
        game = seated(
            golfcards.new_game(name, deal=hole, holes=1), *people[:1] if name == "bouquet" else people
        )
        driver.app.go.start(game)
        driver.step()
        table = driver.table
        assert isinstance(table, MatchTable)
        table.hint()  # This keeps the worker up, with the hard bot's tables.
        while driver.app.thinker.busy:
            driver.step()
        while game.seat_to_move is not None:
            table.session.play(rng.choice(table.session.view(game.seat_to_move).moves()))
            table.forget_note()
            table.refresh()
            driver.app.draw(driver.app.window.surface)
        if hole in (10, 50, 100):
            report(f"after {hole} holes")
    driver.app.go.start(seated(golfcards.new_game("solitaire", deal=1)))
    for resize in range(1, 101):
        driver.resize(SIZE if resize % 10 == 0 else (rng.randint(800, SIZE[0]), rng.randint(600, SIZE[1])))
        time.sleep(0.02)
        driver.wait(0.2)
        if resize in (10, 50, 100):
            report(f"after {resize} resizes")
    driver.close()
