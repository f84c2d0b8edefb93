"""Makes the weights of TriPeaks' network by self-play. These commands made those in the game:

python -m tools.training.tripeaks wrap hidden --games 160000 --rate 0.004 --explore 0.1
python -m tools.training.tripeaks standard hidden --start wrap-hidden --explore 0.1
python -m tools.training.tripeaks wrap open --start wrap-hidden
python -m tools.training.tripeaks standard open --start wrap-open
python -m tools.training.tripeaks wrap hidden --start wrap-hidden --rate 0.001

And for points, each with `--scoring points`:

wrap hidden --start wrap-hidden --games 80000 --rate 0.004 --explore 1.5
standard hidden --start wrap-hidden-points --games 40000 --explore 0.7
wrap open --start wrap-hidden-points --games 40000 --explore 0.7
standard open --start wrap-hidden-points --games 40000 --explore 0.7
"""

import argparse
from pathlib import Path

import numpy as np

from golfcards.games.tripeaks.bots import features
from golfcards.games.tripeaks.bots.judge import weights_name
from tools.training.chain import AT_ONCE
from tools.training.tripeaks.learner import SHAPES, PeaksLearner
from tools.training.tripeaks.play import play as for_strokes
from tools.training.tripeaks.play_points import play as for_points
from tools.training.tripeaks.tables import Tables

FOLDER = Path(features.__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the hard TriPeaks bot.")
    parser.add_argument("rules", choices=["wrap", "standard"])
    parser.add_argument("peaks", choices=["hidden", "open"])
    parser.add_argument("--scoring", choices=["strokes", "points"], default="strokes")
    parser.add_argument("--start", help="the weights to start from, such as wrap-hidden")
    parser.add_argument("--games", type=int, default=64_000)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument(
        "--explore", type=float, default=0.03, help="the noise on its choices, in the score's unit"
    )
    arguments = parser.parse_args()
    rng = np.random.default_rng(1)
    if arguments.start:
        learner = PeaksLearner.load(FOLDER / f"{arguments.start}.bin")
    else:
        learner = PeaksLearner.fresh(SHAPES, rng)
    learner.prepare(wrap=arguments.rules == "wrap")
    tables, hidden = Tables(arguments.rules), arguments.peaks == "hidden"
    rounds, path = (
        arguments.games // AT_ONCE,
        FOLDER / weights_name(arguments.rules, arguments.peaks, arguments.scoring),
    )
    play = for_points if arguments.scoring == "points" else for_strokes
    learner.train(
        lambda _: play(learner, tables, hidden, rng, arguments.explore), rounds, arguments.rate, rng, path
    )


if __name__ == "__main__":
    main()
