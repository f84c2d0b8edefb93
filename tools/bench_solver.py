"""Times the solver, line included, against a plain depth-first search: python -m tools.bench_solver"""

import argparse
import time
from collections.abc import Callable
from statistics import fmean

from golfcards.games.solitaire.rules import Hole, Options
from golfcards.games.solitaire.solver import numbered_hole, solve
from tests.games.solitaire.plain_solver import plain_par


def _milliseconds(solver: Callable[[Hole], object], hole: Hole) -> float:
    start = time.process_time()
    solver(hole)
    return (time.process_time() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the solver.")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--plain", type=int, default=30, help="how many of them the plain search gets too")
    arguments = parser.parse_args()
    for rules in ("standard", "strict", "wrap"):
        holes = [numbered_hole(number, Options(rules=rules)) for number in range(1, arguments.deals + 1)]
        ours = [_milliseconds(solve, hole) for hole in holes]
        report = f"{rules}: mean {fmean(ours):.1f} ms, worst {max(ours):.1f} ms"
        if plain := [_milliseconds(plain_par, hole) for hole in holes[: arguments.plain]]:
            ratio = sum(plain) / sum(ours[: len(plain)])
            report += f"; plain search {fmean(plain):.0f} ms, {ratio:.0f} times as long on {len(plain)} deals"
        print(report, flush=True)


if __name__ == "__main__":
    main()
