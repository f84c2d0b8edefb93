"""Makes the weights of Solitaire's network by self-play. These commands made those in the game:

    python -m tools.training.solitaire standard --rate 0.003
    python -m tools.training.solitaire standard --start standard --games 512000
    python -m tools.training.solitaire strict --start standard
    python -m tools.training.solitaire wrap --start standard
    python -m tools.training.solitaire standard --width 2 --games 1536000

The first two make a narrow network for the house rules to start from, and the last replaces it.
"""

import argparse
from pathlib import Path

import numpy as np

from golfcards.games.solitaire.bots import features
from tools.training.chain import AT_ONCE
from tools.training.solitaire.learner import SolitaireLearner, shapes
from tools.training.solitaire.play import SelfPlay

FOLDER = Path(features.__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the hard Solitaire bot.")
    parser.add_argument("rules", choices=["standard", "strict", "wrap"])
    parser.add_argument("--start", help="the rule set whose weights to start from")
    parser.add_argument("--width", type=int, default=1, help="of a new network")
    parser.add_argument("--games", type=int, default=128_000)
    parser.add_argument("--rate", type=float, default=0.002)
    arguments = parser.parse_args()
    rng = np.random.default_rng(1)
    if arguments.start:
        learner = SolitaireLearner.load(FOLDER / f"{arguments.start}.bin")
    else:
        learner = SolitaireLearner.fresh(shapes(arguments.width), rng)
    learner.prepare(wrap=arguments.rules == "wrap")
    self_play, path = SelfPlay(learner, arguments.rules, rng), FOLDER / f"{arguments.rules}.bin"
    learner.train(lambda _: self_play.round(), arguments.games // AT_ONCE, arguments.rate, rng, path)


if __name__ == "__main__":
    main()
