"""Layers of a small trained network, run in whole numbers so that every machine gets the same answer.

A layer works in two steps. Its `weigh_…` methods turn some of its inputs into `Sums`, and the sums of
different inputs may be added, so a caller can keep those that many positions share. Then `rectified`,
`linear` or `outputs` turns the total into the layer's results:

    sums = first.weigh_ones([3, 17]) + first.weigh_numbers([0.5, 2.0], start=20)
    results = last.outputs(last.weigh_units(first.rectified(sums)))
"""

import struct
from collections.abc import Iterable, Sequence
from importlib.resources import files
from itertools import compress
from operator import mul

_FRACTION_BITS = 11
ONE = 1 << _FRACTION_BITS  # stands for 1.0 in a weight or a unit's value
_BYTES_PER_WEIGHT = 2

Matrix = list[Sequence[int]]
Units = Sequence[int]  # what a layer hands to the next: a value for each of its units
Sums = int  # what some inputs bring to a layer's units. Outside that layer, sums are only added together.


def matrices(data: bytes) -> list[Matrix]:
    """Parses a file of weights. It holds 16-bit numbers: for each matrix its height, width and rows."""
    numbers = struct.unpack(f"<{len(data) // _BYTES_PER_WEIGHT}h", data)
    found: list[Matrix] = []
    at = 0
    while at < len(numbers):
        height, width = numbers[at], numbers[at + 1]
        first = at + 2
        found.append([numbers[first + row * width : first + (row + 1) * width] for row in range(height)])
        at = first + height * width
    return found


def load(package: str, name: str) -> list[Matrix]:
    """Reads a network's weight matrices from the file `name` in this Python package."""
    return matrices(files(package).joinpath(name).read_bytes())


class Layer:
    """One layer of a network: each of its units adds up the inputs, each times a weight, and a bias.

    The matrix has a column for each unit, a row for each input, and a last row of biases. A layer
    that `has_small_sums`, well within ±512, is a third quicker.
    """

    # For speed, the sums of all the units are packed into one long Python integer, with a lane of 64 or 32
    # bits for each: sum0 + (sum1 << 64) + (sum2 << 128) and so on. The weights that leave one input are
    # packed likewise. One multiplication and one addition then carry that input to every unit. In a sum,
    # ONE * ONE stands for 1.0.

    def __init__(self, matrix: Matrix, has_small_sums: bool = False) -> None:
        lane_bits, code = (32, "i") if has_small_sums else (64, "q")
        self.width, self._top_bit = len(matrix[0]), lane_bits - 1
        self._lanes = struct.Struct(f"<{self.width}{code}")
        one_in_each_lane = sum(1 << (lane_bits * lane) for lane in range(self.width))
        self._top_bits = one_in_each_lane << self._top_bit
        # Shifting a packed number down moves bits from each lane into the next. This mask clears them.
        self._own_bits = one_in_each_lane * ((1 << (lane_bits - _FRACTION_BITS)) - 1)
        *self._rows, biases = map(self._pack, matrix)
        # A negative sum borrows from the lane above it. Raising every lane by its top bit pays that back,
        # and leaves the top bit set in just those lanes whose sum is zero or more.
        self._raised_biases = biases * ONE + self._top_bits
        self._lost_rise = self._top_bits - (self._top_bits >> _FRACTION_BITS)  # when a raised sum is shifted

    def weigh_ones(self, inputs: Iterable[int]) -> Sums:
        """Each unit's weighted sum of the inputs at these indices, which all have the value 1.

        An index that is listed several times counts that many times.
        """
        return sum(map(self._rows.__getitem__, inputs)) << _FRACTION_BITS

    def weigh_numbers(self, values: Sequence[float], start: int = 0) -> Sums:
        """Each unit's weighted sum of these values, taken as the inputs from index `start` on."""
        return sum(round(value * ONE) * self._rows[at] for at, value in enumerate(values, start) if value)

    def weigh_units(self, units: Units) -> Sums:
        """Each unit's weighted sum of an earlier layer's results, taken as the inputs from index 0 on."""
        # Many units are zero, and are skipped with their rows.
        return sum(map(mul, filter(None, units), compress(self._rows, units)))

    def rectified(self, sums: Sums) -> Units:
        """The values for the next layer: the weighted sums plus the biases, or zero where negative (ReLU)."""
        raised = sums + self._raised_biases
        not_negative = raised & self._top_bits
        # Taking 1 from a lane's top bit sets all the bits below it. A negative lane stays empty.
        lanes_to_keep = not_negative - (not_negative >> self._top_bit)
        return self._unpack(((raised & lanes_to_keep) >> _FRACTION_BITS) & self._own_bits)

    def linear(self, sums: Sums) -> Units:
        """The values for the next layer: the weighted sums plus the biases, even where negative."""
        shifted = ((sums + self._raised_biases) >> _FRACTION_BITS) & self._own_bits
        return self._unpack((shifted + self._lost_rise) ^ self._top_bits)

    def outputs(self, sums: Sums) -> list[float]:
        """Adds the biases to the last layer's weighted sums, and returns the network's outputs as floats."""
        return [each / ONE for each in self.linear(sums)]

    def _pack(self, numbers: Sequence[int]) -> int:
        twos_complement = int.from_bytes(self._lanes.pack(*numbers), "little")
        raised = twos_complement ^ self._top_bits
        return raised - self._top_bits

    def _unpack(self, twos_complement: int) -> tuple[int, ...]:
        return self._lanes.unpack(twos_complement.to_bytes(self._lanes.size, "little"))
