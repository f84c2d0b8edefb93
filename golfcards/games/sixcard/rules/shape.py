"""The rows and columns of a player's grid of cards. Its places, or slots, count from 0, row by row."""

from typing import NamedTuple


class Shape(NamedTuple):
    rows: int
    columns: int

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def slots(self) -> range:
        return range(self.size)

    @property
    def bottom_row(self) -> range:
        return self.slots[-self.columns :]

    def column(self, number: int) -> range:
        """The slots of the column with this number, from the top down."""
        return self.slots[number :: self.columns]

    def column_of(self, slot: int) -> range:
        """The slots of the column that this slot is in."""
        return self.column(slot % self.columns)


SHAPES = {shape.size: shape for shape in (Shape(2, 2), Shape(2, 3), Shape(2, 4), Shape(3, 3))}
