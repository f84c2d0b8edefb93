"""Tunes the weights of Bouquet's hard bot by self-play.

python -m tools.training.bouquet_weights [--steps N]

Each step makes two bots: one with all weights nudged at random, and one with the opposite nudges. With the
bot `careful` in the third seat they play a deal twice, changing seats. The weights then move toward those of
the bot that did better. (The method is called SPSA.)
"""

import argparse
import json
import random
from dataclasses import asdict
from math import exp, log
from pathlib import Path
from statistics import fmean

from tqdm import trange

from golfcards import new_game
from golfcards.core.spec import Policy
from golfcards.games.bouquet.bots import weights
from golfcards.games.bouquet.bots.baselines import careful
from golfcards.games.bouquet.bots.search import Effort, Planner
from golfcards.games.bouquet.bots.weights import Weights

FIRST_DEAL = 1_000_000  # far from the deals that the ladder is measured on
NUDGE, RATE = 0.55, 0.018
POINT = 0.06  # of a win. Scores tell more about a deal than its winner alone.
EFFORT = Effort(per_spot=2, beam=2, finalists=6, samples=16, solo_beam=2, solo_steps=1000)
ABOVE_ONE = ("pick_cost", "leaf_cost", "shared_time", "solo_time", "pocket", "threat", "any_flower")

# The weights on a scale without bounds: the log of an amount, the log-odds of a chance.
Vector = dict[str, float]


def vector_of(start: Weights) -> Vector:
    return {name: log(x if name in ABOVE_ONE else x / (1 - x)) for name, x in asdict(start).items()}


def weights_of(vector: Vector) -> Weights:
    return Weights(**{name: exp(x) if name in ABOVE_ONE else 1 / (1 + exp(-x)) for name, x in vector.items()})


def moved(vector: Vector, direction: Vector, distance: float) -> Vector:
    return {name: x + distance * direction[name] for name, x in vector.items()}


def player(vector: Vector) -> Policy:
    """A bot that plays with these weights."""
    chosen = weights_of(vector)
    return lambda view, _rng: Planner(view, chosen, EFFORT).choose()


def lead(one: Policy, other: Policy, deal: int) -> float:
    """By how much the first policy beats the second on this deal, averaged over two games with seats swapped.

    A win counts as 1, and each point of difference in score adds a little.
    """
    total = 0.0
    for ours, theirs in (0, 1), (1, 0):
        seats: dict[int, Policy] = {ours: one, theirs: other, 2: careful}
        game, rng = new_game("bouquet", deal=deal, first=deal % 3), random.Random(deal)
        while (seat := game.seat_to_move) is not None:
            game.play(str(seats[seat](game.view(seat), rng)))
        winners, scores = game.winners(), game.scores()
        total += ((ours in winners) - (theirs in winners)) / len(winners)
        total += POINT * (scores[ours] - scores[theirs])
    return total / 2


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the weights of Bouquet's hard bot.")
    parser.add_argument("--steps", type=int, default=1200, help="two games each")
    parser.add_argument("--resume", action="store_true", help="start from the tuned weights")
    parser.add_argument("--deal", type=int, default=FIRST_DEAL, help="the first deal")
    parser.add_argument("--out", type=Path, default=Path(weights.__file__).with_name(weights.WEIGHTS_FILE))
    arguments = parser.parse_args()
    path = [vector_of(weights.tuned() if arguments.resume else Weights())]
    rng = random.Random(arguments.deal)
    for step in trange(arguments.steps, disable=None):
        now = path[-1]
        direction = {name: rng.choice((-1.0, 1.0)) for name in now}
        plus, minus = (player(moved(now, direction, distance)) for distance in (NUDGE, -NUDGE))
        path.append(moved(now, direction, RATE * lead(plus, minus, arguments.deal + step)))
        # One step is mostly luck, so the answer is the mean of the last quarter of the path.
        recent = path[len(path) * 3 // 4 :]
        mean = weights_of({name: fmean(each[name] for each in recent) for name in now})
        rounded = {name: round(x, 5) for name, x in asdict(mean).items()}
        arguments.out.write_text(json.dumps(rounded, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
