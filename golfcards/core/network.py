"""Layers of a small trained network, run in whole numbers so that every machine gets the same answer.

A layer's sums lie side by side in one Python integer, so adding a row of weights is a single addition.
"""

import struct
from collections.abc import Sequence
from importlib.resources import files
from itertools import compress
from operator import mul

_SHIFT = 11
ONE = 1 << _SHIFT  # stands for 1.0 in weights and inputs; in sums, its square does
_LANE = 64  # bits for each sum

Matrix = list[Sequence[int]]


def matrices(data: bytes) -> list[Matrix]:
    """A file of weights holds 16-bit numbers: for each matrix its height, its width and its rows."""
    numbers = struct.unpack(f"<{len(data) // 2}h", data)
    found: list[Matrix] = []
    at = 0
    while at < len(numbers):
        height, width = numbers[at : at + 2]
        found.append([numbers[at + 2 + row * width : at + 2 + (row + 1) * width] for row in range(height)])
        at += 2 + height * width
    return found


def load(package: str, name: str) -> list[Matrix]:
    return matrices(files(package).joinpath(name).read_bytes())


class Layer:
    """The matrix has a row for each input, and last the bias."""

    def __init__(self, matrix: Matrix) -> None:
        self.width = len(matrix[0])
        self._format = struct.Struct(f"<{self.width}q")
        ones = sum(1 << _LANE * lane for lane in range(self.width))
        self._signs = ones << _LANE - 1
        self._kept = ones * ((1 << _LANE - _SHIFT) - 1)
        *self.rows, bias = (
            (int.from_bytes(self._format.pack(*row), "little") ^ self._signs) - self._signs for row in matrix
        )
        # The offset keeps a negative sum from borrowing from its neighbour.
        self._start = bias * ONE + self._signs

    def sums(self, inputs: Sequence[int]) -> int:
        return sum(map(mul, filter(None, inputs), compress(self.rows, inputs)))

    def weigh(self, values: Sequence[float], start: int = 0) -> int:
        """The sums for a run of inputs, given as plain numbers. Such sums may be added up."""
        return sum(round(value * ONE) * self.rows[at] for at, value in enumerate(values, start) if value)

    def _unpack(self, lanes: int) -> tuple[int, ...]:
        return self._format.unpack(lanes.to_bytes(self._format.size, "little"))

    def rectified(self, sums: int) -> tuple[int, ...]:
        """The next layer's inputs: the sums with their bias, and none below zero."""
        sums += self._start
        positive = sums & self._signs
        return self._unpack((sums & positive - (positive >> _LANE - 1)) >> _SHIFT & self._kept)

    def linear(self, sums: int) -> list[int]:
        """The next layer's inputs, negative ones included."""
        return [each >> _SHIFT for each in self._unpack(sums + self._start ^ self._signs)]

    def outputs(self, sums: int) -> list[float]:
        return [each / ONE for each in self.linear(sums)]
