"""The things that a screen is made of, kept in a form in which they can be laid out again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect, Surface

from golfcards.app.widgets.controls import Control
from golfcards.table.paint.theme import Colour


@dataclass(eq=False)
class Piece:
    rect: Rect  # where the screen put it
    order: int = field(default=0, kw_only=True)  # in which things were drawn
    shows: tuple[int, ...] = field(default=(), kw_only=True)  # these of its canvas's `words`
    inside: "list[Piece]" = field(default_factory=list, kw_only=True)


@dataclass(eq=False)
class Writing(Piece):
    words: str
    size: float
    colour: Colour
    bold: bool
    align: float  # 0 at the left, 1 at the right
    is_whole: bool  # the screen neither shrank it nor cut it short
    wrap: int = 0  # the width of a paragraph
    slot: int = 0  # the width that a short label keeps, so that what follows it lines up
    pill: Colour | None = None


@dataclass(eq=False)
class Picture(Piece):
    surface: Surface


@dataclass(eq=False)
class Box(Piece):
    """A rule or a patch of colour. With things inside it, it is a panel."""

    fill: Colour | None
    radius: float = 0
    stroke: Colour | None = None
    line: float = 1
    is_paper: bool = False


@dataclass(eq=False)
class Pressable(Piece):
    """A control. What is on its face is inside it."""

    control: Control


@dataclass(eq=False)
class Grid(Piece):
    """A table of figures. The columns left of `heads` say what each row is."""

    heads: int


class Plot(Piece):
    """A drawing in which a thing's position is its meaning."""


class Row(Piece):
    """Things side by side."""


class Stack(Piece):
    """Things one under another."""


Placed = list[tuple[Piece, Rect]]


class Laid(NamedTuple):
    """Pieces in their new places, measured from a top left corner."""

    height: int
    placed: Placed

    def at(self, x: float, y: float) -> Placed:
        return [(piece, rect.move(round(x), round(y))) for piece, rect in self.placed]


def around(pieces: list[Piece]) -> Rect:
    return pieces[0].rect.unionall([each.rect for each in pieces[1:]])


def all_in(piece: Piece) -> list[Piece]:
    """The piece and everything in it, in the order of drawing."""
    return [piece, *(each for child in piece.inside for each in all_in(child))]
