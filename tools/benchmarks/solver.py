"""Times each game's solver against a plain search: python -m tools.benchmarks.solver

The solver's time includes finding the best moves, not only the best score.
"""

import argparse
import time
from collections.abc import Callable
from importlib import import_module
from statistics import fmean
from typing import Any

from golfcards.core.hole import Hole
from golfcards.core.spec import GameSpec
from golfcards.games import GAMES


def _milliseconds(solver: Callable[[Any], object], hole: Hole) -> float:
    start = time.process_time()
    solver(hole)
    return (time.process_time() - start) * 1000


def _report(spec: GameSpec, holes: list[Hole], plain_deals: int) -> str:
    ours = [_milliseconds(spec.solver.solve, hole) for hole in holes]
    report = f"mean {fmean(ours):.1f} ms, worst {max(ours):.1f} ms"
    if plain_deals > 0:
        plain_par = import_module(f"tests.games.{spec.name}.plain_solver").plain_par
        plain = [_milliseconds(plain_par, hole) for hole in holes[:plain_deals]]
        ratio = sum(plain) / sum(ours[: len(plain)])
        report += f"; plain search {fmean(plain):.0f} ms, {ratio:.0f} times as long on {len(plain)} deals"
    return report


def main() -> None:
    games = [name for name, spec in GAMES.items() if spec.has_par]
    parser = argparse.ArgumentParser(description="Times the solvers.")
    parser.add_argument("--game", choices=games, help="only this one")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--plain", type=int, default=30, help="how many of them the plain search gets too")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be 1 or more")
    for name in [arguments.game] if arguments.game else games:
        spec = GAMES[name]
        for rules in spec.options.option("rules").choices:
            options = spec.options.parse({"rules": rules.value})
            holes = [spec.numbered_hole(options, number) for number in range(1, arguments.deals + 1)]
            print(f"{name}, {rules.value}: {_report(spec, holes, arguments.plain)}", flush=True)


if __name__ == "__main__":
    main()
