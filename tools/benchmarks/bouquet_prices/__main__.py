"""Compares what Bouquet's coach charges for sampled moves with what they lose in paired play-outs.

python -m tools.benchmarks.bouquet_prices FOLDER

The play-outs take about a quarter of an hour, and are kept in the folder, so a second run takes seconds.
The deals are not those that tools.training.bouquet_prices fits the coach to.
"""

import argparse
import time
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, median, stdev
from typing import NamedTuple

from golfcards import loss
from golfcards.arena.intervals import mean_of, share_of
from golfcards.core.coaching import Grade
from golfcards.games.bouquet import SPEC
from tools.benchmarks.bouquet_prices.decisions import HELD_BACK, Cache, Decision
from tools.benchmarks.bouquet_prices.play_outs import play_out

PER_DEAL = 4  # decisions
REAL_LOSS = 1.0  # points
# One pair's gap varies by over two points, so further batches go to the moves whose verdict is in doubt.
BATCH, MOST_PAIRS = 24, 120
IN_DOUBT = 1.5  # standard errors


class Priced(NamedTuple):
    """One decision: what the coach charged, and what each pair of play-outs lost."""

    charged: float
    grade: Grade
    seconds: float  # of the coach's time
    gaps: list[float]

    @property
    def lost(self) -> float:
        return fmean(self.gaps)

    def is_near(self, points: float) -> bool:
        """Whether the play-outs leave it in doubt on which side of these points the loss lies."""
        return abs(self.lost - points) < IN_DOUBT * stdev(self.gaps) / sqrt(len(self.gaps))


def measure(decision: Decision) -> Priced:
    """Prices the decision, and plays it out until its verdict is clear or the pairs run out."""
    assert SPEC.scale
    _, view = decision.position()
    started = time.process_time()
    charged = loss(view, decision.own_turn[0])
    seconds, grade = time.process_time() - started, SPEC.scale.grade(charged)
    if loss(view, decision.hinted_turn[0]):
        raise SystemExit("The hints have changed since these play-outs were made. Use an empty folder.")
    for pairs in range(BATCH, MOST_PAIRS + 1, BATCH):
        play_out(decision, pairs)
        priced = Priced(charged, grade, seconds, decision.gaps[:pairs])
        if not (priced.is_near(REAL_LOSS) or (grade >= Grade.MISTAKE and priced.is_near(0))):
            break
    return priced


def _share(title: str, hits: Sequence[bool]) -> None:
    line = f"{title}: {sum(hits)} of {len(hits)}"
    if len(hits) > 1:
        share = share_of(hits)
        line += f", {share.mean:.0%} ({share.low:.0%} to {share.high:.0%})"
    print(line)


def report(moves: Sequence[Priced]) -> None:
    print(f"{len(moves)} decisions, {sum(len(each.gaps) for each in moves)} pairs of play-outs by level 5")
    mistakes = [each for each in moves if each.grade >= Grade.MISTAKE]
    _share("Mistakes and blunders that lose points", [each.lost > 0 for each in mistakes])
    _share("  where that is not in doubt", [each.lost > 0 for each in mistakes if not each.is_near(0)])
    costly = [each for each in moves if each.lost >= REAL_LOSS]
    _share("Moves that lose a point or more and get a remark", [each.grade >= Grade.SLIP for each in costly])
    clear = [each for each in costly if not each.is_near(REAL_LOSS)]
    _share("  where that is not in doubt", [each.grade >= Grade.SLIP for each in clear])
    # Only the first batch is free of the choice of when to stop.
    print("grade | moves | charged | lost in the first batch")
    for grade in Grade:
        if len(alike := [each for each in moves if each.grade == grade]) > 1:
            lost = mean_of([fmean(each.gaps[:BATCH]) for each in alike])
            charged = fmean(each.charged for each in alike)
            columns = f"{len(alike)} | {charged:.2f} | {lost.mean:.2f} ({lost.low:.2f} to {lost.high:.2f})"
            print(f"{grade.name.lower()} | {columns}")
    seconds = [each.seconds for each in moves]
    print(f"Seconds for a price: median {median(seconds):.2f}, most {max(seconds):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Sets the Bouquet coach's prices beside paired play-outs.")
    parser.add_argument("folder", type=Path, help="where the play-outs are kept")
    parser.add_argument("--deal", type=int, default=HELD_BACK, help="the first deal")
    parser.add_argument("--deals", type=int, default=50, help=f"each gives {PER_DEAL} decisions")
    arguments = parser.parse_args()
    cache, moves = Cache(arguments.folder), list[Priced]()
    for deal in range(arguments.deal, arguments.deal + arguments.deals):
        decisions = cache.decisions(deal, PER_DEAL)
        moves += map(measure, decisions)
        cache.save(deal, decisions)
    report(moves)


if __name__ == "__main__":
    main()
