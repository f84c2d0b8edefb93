"""Makes the weights of the hard Solitaire bot by self-play. Needs NumPy.

    python -m tools.train_solitaire standard --rate 0.003
    python -m tools.train_solitaire standard --start standard --games 512000
    python -m tools.train_solitaire strict --start standard
    python -m tools.train_solitaire wrap --start standard
    python -m tools.train_solitaire standard --width 2 --games 1536000

The first two make a narrow network for the house rules to start from, and the last replaces it.

The network learns, for a position before a draw, how the hole will end: the strokes, the chance of a clear
and the stock left at a clear. It trains on random shuffles, never on numbered deals.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from golfcards.games.chain.rules import followers
from golfcards.games.solitaire.bots import features
from golfcards.games.solitaire.bots.features import BASE
from golfcards.games.solitaire.rules import COLUMNS, ROWS, STOCK, TABLEAU
from tools.learner import Array
from tools.solitaire_learner import SolitaireLearner, shapes

FOLDER = Path(features.__file__).parent
AT_ONCE = 256  # games between two fits
TRACE = 0.5  # how far a target trusts what happened later over what the network expects next


class Course:
    """Plays many holes at once. A position is seven column numbers and the stock's count of each rank."""

    def __init__(self, learner: SolitaireLearner, rules: str, rng: Any) -> None:
        self.learner, self.rng = learner, rng
        self.fits = np.zeros((BASE, BASE), bool)
        for waste in range(1, BASE):
            self.fits[waste, list(followers(waste, rules))] = True

    def chains(self, columns: Array, waste: Array) -> tuple[Array, Array]:
        """Every tableau that a chain can leave, the empty chain included, and the game of each."""
        games = np.arange(len(columns))
        found = [(games, columns)]
        while len(games):
            row, column = np.nonzero(self.fits[waste[:, None], columns % BASE])
            games, waste, columns = games[row], columns[row, column] % BASE, columns[row]
            columns[np.arange(len(row)), column] //= BASE
            heights = self.learner.heights[columns]
            key = (games * 6**COLUMNS + heights @ 6 ** np.arange(COLUMNS)) * BASE + waste
            first = np.unique(key, return_index=True)[1]
            games, waste, columns = games[first], waste[first], columns[first]
            found.append((games, columns))
        return np.concatenate([each[0] for each in found]), np.concatenate([each[1] for each in found])

    def judge(self, columns: Array, stock: Array, size: int) -> tuple[Array, Array, Array]:
        """These positions as the network takes them, their outputs, and which of them end the hole."""
        inputs, left = np.hstack([columns, stock]), self.learner.heights[columns].sum(1)
        over = (left == 0) | (size == 0)
        final = np.stack([left, left == 0, (left == 0) * size], 1)
        return inputs, np.where(over[:, None], final, self.learner.outputs(inputs)), over

    def play(self, explore: float) -> tuple[Array, Array, float]:
        """Examples from a batch of holes, and the mean strokes."""
        decks = self.rng.permuted(np.tile(np.arange(1, BASE).repeat(4), (AT_ONCE, 1)), axis=1)
        columns = decks[:, :TABLEAU].reshape(-1, COLUMNS, ROWS) @ BASE ** np.arange(ROWS)
        turns = []
        for size in range(STOCK, -1, -1):
            stock = (decks[:, decks.shape[1] - size :, None] == np.arange(1, BASE)).sum(1)
            games, options = self.chains(columns, decks[:, -size - 1])
            inputs, values, over = self.judge(options, stock[games], size)
            starts = np.searchsorted(np.sort(games), np.arange(AT_ONCE))
            strokes = np.where(options.any(1), values[:, 0], -np.inf)
            best = np.lexsort((strokes, games))[starts]
            chosen = np.lexsort((strokes + self.rng.normal(0, explore, len(games)), games))[starts]
            columns = options[chosen]
            turns.append((inputs[chosen], values[chosen], values[best], over[chosen]))
        _, final, ahead, _ = turns.pop()
        examples, targets = [], []
        for inputs, value, best, over in reversed(turns):
            target = np.where(over[:, None], value, ahead)
            examples.append(inputs[~over])
            targets.append(target[~over])
            ahead = best + TRACE * (target - value)
        return np.concatenate(examples), np.concatenate(targets), float(final[:, 0].mean())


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
    course, rounds, strokes = Course(learner, arguments.rules, rng), arguments.games // AT_ONCE, []
    for done in range(1, rounds + 1):
        inputs, targets, mean = course.play(explore=0.15)
        learner.fit(inputs, targets, arguments.rate * (1.01 - done / rounds), rng, batch=256)
        strokes.append(mean)
        if done % 100 == 0 or done == rounds:
            print(f"{done * AT_ONCE} games: {np.mean(strokes[-100:]):.2f} strokes", flush=True)
            learner.save(FOLDER / f"{arguments.rules}.bin")


if __name__ == "__main__":
    main()
