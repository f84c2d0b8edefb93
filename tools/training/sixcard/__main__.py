"""Trains one Six-card network by play against itself and the simple baseline bot. For example:

    python -m tools.training.sixcard peek --start six

The strokes that it reports are the network's score minus the baseline's, so lower is better.
"""

import argparse
from pathlib import Path

import numpy as np

from golfcards.games.sixcard.bots import features
from golfcards.games.sixcard.bots.judge import NETWORKS, network_for
from golfcards.games.sixcard.rules.options import NAMED_SETS, Options
from tools.training.learner import Batch, Rng
from tools.training.sixcard.learner import SHAPES, SixcardLearner
from tools.training.sixcard.play import play


def house_rules(network: str, rng: Rng) -> Options:
    """Picks a random set of rules from among those that this network is used for."""
    while True:
        options = Options(players=int(rng.choice([2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8])))
        for option in Options.describe():
            if option.name not in ("holes", "players", "target") and rng.random() < 0.6:
                options = options.with_value(
                    option.name, option.choices[rng.integers(len(option.choices))].value
                )
        if network_for(options) == network:
            return options


def weights_file(network: str) -> Path:
    return Path(features.__file__).with_name(f"{network}.bin")


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains one network of the hard Six-card bot.")
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--start", choices=NETWORKS, help="start from this network's present weights")
    parser.add_argument("--rounds", type=int, default=500, help="each has about 250 holes")
    parser.add_argument("--rate", type=float, default=0.0015)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    network, rng = arguments.network, np.random.default_rng(arguments.seed)
    start = arguments.start
    learner = SixcardLearner.load(weights_file(start)) if start else SixcardLearner.fresh(SHAPES, rng)
    named = [each for each in map(Options.parse, NAMED_SETS.values()) if network_for(each) == network]

    def play_round(number: int) -> Batch:
        # Only the named rules' strokes are reported, since random rules would blur the figure.
        rules = named[number % len(named)], house_rules(network, rng)
        inputs, targets, strokes = zip(*(play(learner, options, rng) for options in rules), strict=True)
        return Batch(np.concatenate(inputs), np.concatenate(targets), strokes[0])

    learner.train(play_round, arguments.rounds, arguments.rate, rng, weights_file(network))


if __name__ == "__main__":
    main()
