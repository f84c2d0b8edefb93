"""Layers of a small trained network, run in whole numbers so that every machine gets the same answer.

Weights and inputs are fixed-point numbers: ONE stands for 1.0. Each unit of a layer adds up its inputs, each
times a weight, so in such a sum ONE * ONE stands for 1.0.

For speed, the sums of all the units are *packed* into one long Python integer, with a *lane* of 64 bits for
each: sum0 + (sum1 << 64) + (sum2 << 128) and so on. The weights that leave one input are packed likewise.
One multiplication and one addition then carry that input to every unit.
"""

import struct
from collections.abc import Sequence
from importlib.resources import files
from itertools import compress
from operator import mul

_FRACTION_BITS = 11
ONE = 1 << _FRACTION_BITS
_LANE_BITS = 64
_TOP_BIT = _LANE_BITS - 1  # of a lane
_BYTES_PER_WEIGHT = 2

Matrix = list[Sequence[int]]
Packed = int  # a number for each unit of a layer; two of them may be added


def matrices(data: bytes) -> list[Matrix]:
    """A file of weights holds 16-bit numbers: for each matrix its height, its width and its rows."""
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
    """The matrices in a file of weights that lies in this package."""
    return matrices(files(package).joinpath(name).read_bytes())


class Layer:
    """Made from a matrix with a column for each unit, a row for each input, and a last row of biases.

    sums() or weigh() turns inputs into packed sums. rectified(), linear() or outputs() adds the biases to
    those, and unpacks them.
    """

    def __init__(self, matrix: Matrix) -> None:
        self.width = len(matrix[0])
        self._lanes = struct.Struct(f"<{self.width}q")
        one_in_each_lane = sum(1 << (_LANE_BITS * lane) for lane in range(self.width))
        self._top_bits = one_in_each_lane << _TOP_BIT
        # Shifting a packed number down moves bits from each lane into the next. This mask clears them.
        self._own_bits = one_in_each_lane * ((1 << (_LANE_BITS - _FRACTION_BITS)) - 1)
        *self.rows, biases = map(self._pack, matrix)
        # A negative sum borrows from the lane above it. Raising every lane by its top bit pays that back,
        # and leaves the top bit set in just those lanes whose sum is zero or more.
        self._raised_biases = biases * ONE + self._top_bits

    def _pack(self, numbers: Sequence[int]) -> Packed:
        twos_complement = int.from_bytes(self._lanes.pack(*numbers), "little")
        raised = twos_complement ^ self._top_bits
        return raised - self._top_bits

    def _unpack(self, twos_complement: int) -> tuple[int, ...]:
        return self._lanes.unpack(twos_complement.to_bytes(self._lanes.size, "little"))

    def sums(self, inputs: Sequence[int]) -> Packed:
        """The sums for fixed-point inputs. Many of those are zero, and are skipped with their rows."""
        return sum(map(mul, filter(None, inputs), compress(self.rows, inputs)))

    def weigh(self, values: Sequence[float], start: int = 0) -> Packed:
        """What some of the inputs add to the sums: those from number `start` on, given as plain numbers."""
        return sum(round(value * ONE) * self.rows[at] for at, value in enumerate(values, start) if value)

    def rectified(self, sums: Packed) -> tuple[int, ...]:
        """The next layer's inputs, with zero in place of each negative one."""
        raised = sums + self._raised_biases
        not_negative = raised & self._top_bits
        # Taking 1 from a lane's top bit sets all the bits below it. A negative lane stays empty.
        lanes_to_keep = not_negative - (not_negative >> _TOP_BIT)
        return self._unpack(((raised & lanes_to_keep) >> _FRACTION_BITS) & self._own_bits)

    def linear(self, sums: Packed) -> list[int]:
        """The next layer's inputs, negative ones included."""
        raised = sums + self._raised_biases
        return [each >> _FRACTION_BITS for each in self._unpack(raised ^ self._top_bits)]

    def outputs(self, sums: Packed) -> list[float]:
        """The last layer's results, as plain numbers."""
        return [each / ONE for each in self.linear(sums)]
