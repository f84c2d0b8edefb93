"""What the training of the hard Solitaire and Six-card bots has in common. Needs NumPy."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from golfcards.core.network import ONE, matrices

Array = Any
_LARGEST = 32767 / ONE


class Learner:
    """Matrices of weights, fitted to squared error with Adam."""

    def __init__(self, layers: list[Array]) -> None:
        self.layers = [layer.astype(np.float32) for layer in layers]
        self._mean = [np.zeros_like(layer) for layer in self.layers]
        self._square = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0

    @classmethod
    def fresh(cls, shapes: Sequence[tuple[int, int]], rng: Any) -> Self:
        return cls([rng.normal(0, 0.7 / rows**0.5, (rows, width)) for rows, width in shapes])

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls([np.array(matrix) / ONE for matrix in matrices(path.read_bytes())])

    def save(self, path: Path) -> None:
        parts = []
        for layer in self.layers:
            parts += [layer.shape, np.rint(layer.clip(-_LARGEST, _LARGEST) * ONE).ravel()]
        np.concatenate(parts).astype("<i2").tofile(path)

    def slopes(self, inputs: Array, targets: Array) -> list[Array]:
        """The gradient of half the mean squared error, for each matrix."""
        raise NotImplementedError

    def fit(self, inputs: Array, targets: Array, rate: float, rng: Any, batch: int = 128) -> None:
        """One pass over the examples, in random order."""
        order = rng.permutation(len(inputs))
        for start in range(0, len(order) - batch + 1, batch):
            chosen = order[start : start + batch]
            slopes = self.slopes(inputs[chosen], targets[chosen].astype(np.float32))
            self._steps += 1
            step = rate * min(1, self._steps / 200) * (1 - 0.999**self._steps) ** 0.5
            for layer, mean, square, slope in zip(self.layers, self._mean, self._square, slopes, strict=True):
                slope += 1e-12  # Keeps idle weights' averages from the tiny numbers that are slow to use.
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope * slope - square)
                layer -= step * mean / (np.sqrt(square) + 1e-7)


def apply(layer: Array, inputs: Array) -> Array:
    """A layer's last row is its bias."""
    sums = inputs @ layer[:-1]
    sums += layer[-1]
    return sums


def rectify(sums: Array) -> Array:
    return np.maximum(sums, 0, out=sums)


def slope(inputs: Array, error: Array) -> Array:
    return np.vstack([inputs.T @ error, error.sum(0)])
