"""A canvas that notes what is drawn on it, so that it can be laid out again."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pygame import Rect, Surface

from golfcards.app.widgets.controls import Control
from golfcards.app.widgets.large_text.pieces import (
    Box,
    Grid,
    Picture,
    Piece,
    Plot,
    Pressable,
    Writing,
    around,
)
from golfcards.core.messages import Words
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas, Point
from golfcards.table.paint.painter import Painter
from golfcards.table.paint.theme import Colour

_WIDEST_LABEL = 160  # units


class Recorder(Canvas):
    """Notes each thing that a screen draws, with the type size that it asked for."""

    def __init__(self, painter: Painter) -> None:
        super().__init__(painter)
        self.pieces: list[Piece] = []
        self._count = 0

    def note(self, piece: Piece) -> None:
        piece.order = self._count = self._count + 1
        self.pieces.append(piece)

    def put(self, picture: Surface, **anchor: Point) -> Rect:
        rect = super().put(picture, **anchor)
        self.note(Picture(rect.copy(), picture))
        return rect

    def _reword(self, size: float, colour: Colour, bold: bool, anchor: dict[str, Point], **more: Any) -> Rect:
        """Notes the last picture as the words that it shows."""
        (words, rect), (side,) = self.words[-1], anchor
        align = 0 if "left" in side else 1 if "right" in side else 0.5
        usual = self.painter.text(words, size, colour, bold, more.get("wrap", 0))
        self.pieces.pop()
        is_whole = "pill" in more or usual.size == rect.size
        if words.strip():
            self.note(
                Writing(
                    rect.copy(),
                    words,
                    size,
                    colour,
                    bold,
                    align,
                    is_whole,
                    shows=(len(self.words) - 1,),
                    **more,
                )
            )
        return rect

    def text(
        self,
        words: Words,
        size: float = theme.BODY,
        colour: Colour = theme.INK,
        bold: bool = False,
        width: float = math.inf,
        **anchor: Point,
    ) -> Rect:
        super().text(words, size, colour, bold, width, **anchor)
        is_label = width <= self.painter.px(_WIDEST_LABEL) and "midleft" in anchor
        return self._reword(size, colour, bold, anchor, slot=int(width) if is_label else 0)

    def caption(
        self, words: Words, size: float, colour: Colour, bold: bool, width: float, **anchor: Point
    ) -> Rect:
        return self.text(words, size, colour, bold, width, **anchor)

    def label(
        self, words: Words, room: tuple[int, int], size: float, colour: Colour, bold: bool, **anchor: Point
    ) -> Rect:
        return self.text(words, size, colour, bold, room[0], **anchor)

    def paragraph(
        self,
        words: Words,
        width: int,
        size: float = theme.BODY,
        colour: Colour = theme.INK,
        height: float | None = None,
        **anchor: Point,
    ) -> Rect:
        super().paragraph(words, width, size, colour, height, **anchor)
        return self._reword(size, colour, False, anchor, wrap=width)

    def pill(
        self,
        words: Words,
        fill: Colour = theme.NIGHT,
        colour: Colour = theme.IVORY,
        size: float = theme.SMALL,
        **anchor: Point,
    ) -> Rect:
        super().pill(words, fill, colour, size, **anchor)
        return self._reword(size, colour, True, anchor, pill=fill)

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        radius: float = 0,
        stroke: Colour | None = None,
        line: float = 1,
    ) -> None:
        self.note(Box(rect.copy(), fill, radius, stroke, line))

    def paper(self, rect: Rect) -> None:
        self.note(Box(rect.copy(), theme.PAPER, is_paper=True))

    @contextmanager
    def block(self, heads: int | None = None) -> Iterator[None]:
        start = len(self.pieces)
        yield
        inside, self.pieces = self.pieces[start:], self.pieces[:start]
        if inside:
            rect = around(inside)
            self.note(Plot(rect, inside=inside) if heads is None else Grid(rect, heads, inside=inside))


class NotedControls(list[Control]):
    """A screen's list of controls, which tells the recorder of each, so that they keep their turn."""

    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self._recorder, self._noted = recorder, set[int]()

    def append(self, control: Control) -> None:
        super().append(control)
        self._note(control)

    def note_the_rest(self) -> None:
        for control in self:
            if id(control) not in self._noted:
                self._note(control)

    def _note(self, control: Control) -> None:
        self._noted.add(id(control))
        face = getattr(control, "face", None)
        inside = face.pieces if isinstance(face, Recorder) else []  # The screen has yet to fill that list.
        self._recorder.note(Pressable(control.rect, control, inside=inside))
