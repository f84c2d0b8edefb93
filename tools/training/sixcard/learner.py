"""A NumPy version of the Six-card bot's network, with the gradient that training needs.

The version that plays is in golfcards.games.sixcard.bots.judge.
"""

from golfcards.games.sixcard.bots import features
from tools.training.learner import Array, Learner, apply, rectify, slope

SHAPES = [(features.INPUTS + 1, 96), (97, 32), (33, 2)]


class SixcardLearner(Learner):
    """A Six-card network in training."""

    examples_per_step = 128

    def finish(self, sums: Array) -> Array:
        """Runs the rest of the network on the first layer's sums (bias included), and returns the outputs."""
        return apply(self.layers[2], rectify(apply(self.layers[1], rectify(sums))))

    def slopes(self, inputs: Array, targets: Array) -> list[Array]:
        first = rectify(apply(self.layers[0], inputs))
        second = rectify(apply(self.layers[1], first))
        error = (apply(self.layers[2], second) - targets) / len(inputs)
        of_second = error @ self.layers[2][:-1].T * (second > 0)
        of_first = of_second @ self.layers[1][:-1].T * (first > 0)
        return [slope(inputs, of_first), slope(first, of_second), slope(second, error)]
