"""Fits a network's weights to examples from self-play. All three games' trainers build on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from golfcards.core.network import ONE, matrices

Array = Any  # NumPy's own types would be missing where the extra is not installed.
Rng = Any  # a numpy.random.Generator
_LARGEST = 32767 / ONE  # weight that a file can hold
_ROUNDS_PER_REPORT = 50


class Batch(NamedTuple):
    """What one round of self-play gives: examples to learn from, and how well its holes went."""

    inputs: Array
    targets: Array
    strokes: Array  # for each hole, to report on


class Learner(ABC):
    """A network in training: matrices of weights, fitted to squared error with Adam."""

    examples_per_step = 256

    def __init__(self, layers: list[Array]) -> None:
        self.layers = [layer.astype(np.float32) for layer in layers]
        self._mean = [np.zeros_like(layer) for layer in self.layers]
        self._square = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0

    @classmethod
    def fresh(cls, shapes: Sequence[tuple[int, int]], rng: Rng) -> Self:
        """A network of random weights, in matrices of these shapes."""
        return cls([rng.normal(0, 0.7 / rows**0.5, (rows, width)) for rows, width in shapes])

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls([np.array(matrix) / ONE for matrix in matrices(path.read_bytes())])

    def save(self, path: Path) -> None:
        parts = []
        for layer in self.layers:
            parts += [layer.shape, np.rint(layer.clip(-_LARGEST, _LARGEST) * ONE).ravel()]
        np.concatenate(parts).astype("<i2").tofile(path)

    @abstractmethod
    def slopes(self, inputs: Array, targets: Array) -> list[Array]:
        """The gradient of half the mean squared error, for each matrix."""

    def train(self, play: Callable[[int], Batch], rounds: int, rate: float, rng: Rng, path: Path) -> None:
        """Trains the network: each round gets examples from `play`, and fits the weights to them.

        `play` is given the number of the round, from 1. The learning rate falls from round to round. Now and
        then the mean strokes are printed, and the weights are saved to `path`.
        """
        strokes = []
        for done in range(1, rounds + 1):
            batch = play(done)
            self.fit(batch.inputs, batch.targets, rate * (1.01 - done / rounds), rng)
            strokes.append(batch.strokes)
            if done % _ROUNDS_PER_REPORT == 0 or done == rounds:
                print(f"round {done} of {rounds}: {np.concatenate(strokes).mean():.2f} a hole", flush=True)
                strokes.clear()
                self.save(path)

    def fit(self, inputs: Array, targets: Array, rate: float, rng: Rng) -> None:
        """Adjusts the weights in one pass over the examples, in random order."""
        order, size = rng.permutation(len(inputs)), self.examples_per_step
        for start in range(0, len(order) - size + 1, size):
            chosen = order[start : start + size]
            slopes = self.slopes(inputs[chosen], targets[chosen].astype(np.float32))
            self._steps += 1
            step = rate * min(1, self._steps / 200) * (1 - 0.999**self._steps) ** 0.5
            for layer, mean, square, slope in zip(self.layers, self._mean, self._square, slopes, strict=True):
                slope += 1e-12  # Keeps idle weights' averages from the tiny numbers that are slow to use.
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope * slope - square)
                layer -= step * mean / (np.sqrt(square) + 1e-7)


def apply(layer: Array, inputs: Array) -> Array:
    """Runs one layer of a network: returns its weighted sums for each row of inputs.

    The last row of `layer` is the bias.
    """
    sums = inputs @ layer[:-1]
    sums += layer[-1]
    return sums


def rectify(sums: Array) -> Array:
    """Sets the negative sums to zero, in place."""
    return np.maximum(sums, 0, out=sums)


def slope(inputs: Array, error: Array) -> Array:
    """The gradient for a layer's weights and bias, from its inputs and the error at its sums."""
    return np.vstack([inputs.T @ error, error.sum(0)])
