"""Fits a screen's pieces to a width: rows wrap, text wraps, and panels grow to hold what is on them."""

from itertools import pairwise
from math import ceil

from pygame import Rect

from golfcards.app.widgets.large_text.grid import lay_grid
from golfcards.app.widgets.large_text.measure import SMALL_PANEL, Ruler, is_elastic
from golfcards.app.widgets.large_text.pieces import (
    Box,
    Grid,
    Laid,
    Picture,
    Piece,
    Placed,
    Plot,
    Pressable,
    Row,
    Stack,
    Writing,
    all_in,
    around,
)


def _gap_between(one: Piece, other: Piece) -> int:
    """How far apart the screen had put two neighbours."""
    return other.rect.left - max(one.rect.right, one.rect.left + getattr(one, "slot", 0))


class Flow(Ruler):
    def lay(self, piece: Piece, width: int) -> Laid:
        """Lays the piece out in this width."""
        match piece:
            case Writing():
                rect = self.written(piece, width).get_rect()
                rect.size = rect.inflate(self.px(piece.size), self.px(4)).size if piece.pill else rect.size
                return Laid(rect.height, [(piece, rect.move((width - rect.width) * piece.align, 0))])
            case Grid():
                return lay_grid(piece, width, self)
            case Plot():
                return self._plot(piece, width)
            case Row() | Stack():
                return self.within(piece, piece.rect, width)
            case Piece(inside=[content]):
                return self._panel(piece, content, width)
            case Pressable():
                height = self.height_of(piece.control, width)
            case Picture():
                height = round(piece.rect.height * width / max(piece.rect.width, 1))
            case _:
                height = piece.rect.height
        return Laid(height, [(piece, Rect(0, 0, width, height))])

    def within(self, piece: Piece, frame: Rect, width: int) -> Laid:
        """Lays out a piece that the screen had put in `frame`, which now has this width."""
        if not isinstance(piece, Stack):
            return self._row(piece.inside if isinstance(piece, Row) else [piece], frame, width)
        placed: Placed = []
        y, above = 0, None
        for each in piece.inside:
            if above:
                y += min(max(each.rect.top - above.rect.bottom, 0), self.gap * 3 // 2)
            laid = self.within(each, frame, width)
            placed += laid.at(0, y)
            y, above = y + laid.height, each
        return Laid(y, placed)

    def _panel(self, panel: Piece, content: Piece, width: int) -> Laid:
        rect = panel.rect
        if width == rect.width and self.is_kept(panel):
            drawn = [each for each in all_in(panel) if not isinstance(each, Row | Stack)]
            return Laid(rect.height, [(each, each.rect.move(-rect.x, -rect.y)) for each in drawn])
        side = max(min(content.rect.left - rect.left, rect.right - content.rect.right, self.padding), 0)
        above = min(max(content.rect.top - rect.top, self.padding // 4), self.padding)
        laid = self.within(content, rect.inflate(-2 * side, 0), width - 2 * side)
        height = laid.height + 2 * above
        return Laid(height, [(panel, Rect(0, 0, width, height)), *laid.at(side, above)])

    def _plot(self, plot: Plot, width: int) -> Laid:
        """Stretches a drawing sideways. The figures at its left keep their room."""
        texts = [each for each in plot.inside if isinstance(each, Writing)]
        start = min((each.rect.left for each in plot.inside if each not in texts), default=plot.rect.left)
        margin = start - plot.rect.left
        stretch = (width - margin) / (plot.rect.width - margin)
        placed: Placed = []
        for each in plot.inside:
            rect = each.rect.move(-plot.rect.x, -plot.rect.y)
            share = each.align if isinstance(each, Writing) else 0.5
            x = rect.left + share * rect.width
            if each not in texts and rect.width > 2 * self.gap:
                rect.width = round(rect.width * stretch)
            rect.left = round(min(x, margin) + max(x - margin, 0) * stretch - share * rect.width)
            placed.append((each, rect))
        return Laid(plot.rect.height, placed)

    def _takes(self, pieces: list[Piece]) -> int:
        return sum(map(self.least, pieces)) + self.gap // 2 * (len(pieces) - 1)

    def _broken(self, pieces: list[Piece], width: int) -> list[list[Piece]]:
        """Breaks a row into lines. A wide gap is a better place for a break than the last that fits."""
        count = next((at for at in range(1, len(pieces)) if self._takes(pieces[: at + 1]) > width), 0)
        if not count:
            return [pieces]
        ends = [at for at in range(1, count) if self._takes(pieces[:at]) > width / 2]
        gaps = {at: _gap_between(pieces[at - 1], pieces[at]) for at in (*ends, count)}
        end = max(gaps, key=lambda at: gaps[at] + (at == count) * self.gap // 2)
        return [pieces[:end], *self._broken(pieces[end:], width)]

    def _row(self, pieces: list[Piece], frame: Rect, width: int) -> Laid:
        lines = self._broken(pieces, width)
        if len(lines) == 1:
            return self._line(pieces, frame, width)
        if len({each.rect.width // 4 for each in pieces}) == 1:  # Things that are alike make even lines.
            most = next((at for at in range(len(pieces), 1, -1) if self._takes(pieces[:at]) <= width), 1)
            even = ceil(len(pieces) / ceil(len(pieces) / most))
            lines = [pieces[at : at + even] for at in range(0, len(pieces), even)]
        placed: Placed = []
        y = 0
        for line in lines:
            was = around(line)
            if not all(map(is_elastic, line)):
                was.width = max(was.width, width)
            laid = self._line(line, was, width)
            placed += laid.at(0, y)
            y += laid.height + self.gap // 2
        return Laid(y + self.gap, placed)

    def _widths(self, pieces: list[Piece], frame: Rect, width: int) -> list[int]:
        """Shares out a line: each has its least, and then as much of what it wishes for as there is."""
        room, stretch = width - self.gap // 2 * (len(pieces) - 1), width / frame.width
        least = [min(self.least(each), width) for each in pieces]
        wished = [max(self.wanted(each), low) for each, low in zip(pieces, least, strict=True)]
        for at, each in enumerate(pieces):
            if isinstance(each, Writing):
                if each.wrap and is_elastic(each) and each is pieces[-1]:
                    wished[at] = max(wished[at], round((frame.right - each.rect.left) * stretch))
            elif each.rect.width > self.px(SMALL_PANEL) and (each.inside or isinstance(each, Box)):
                wished[at] = max(wished[at], round(each.rect.width * stretch))
        if sum(wished) <= room:
            return wished
        share = (room - sum(least)) / max(sum(wished) - sum(least), 1)
        return [int(low + (high - low) * share) for low, high in zip(least, wished, strict=True)]

    def _lefts(self, pieces: list[Piece], widths: list[int], frame: Rect, width: int) -> list[float]:
        """Puts each as near to its old place across the frame as the others allow."""
        if all(map(self.is_kept, pieces)) and len(pieces) > 1:
            return [width * (at + 0.5) / len(pieces) - wide / 2 for at, wide in enumerate(widths)]
        usual = self.gap if sum(widths) + self.gap * (len(pieces) - 1) <= width else self.gap // 2
        gaps = [  # Stars that stood close stay close.
            min(usual, max(_gap_between(*pair), 0)) if isinstance(pair[1], Picture) else usual
            for pair in pairwise(pieces)
        ]
        lefts: list[float] = []
        for at, (each, wide) in enumerate(zip(pieces, widths, strict=True)):
            share = self._alignment(each, frame)
            x = each.rect.left + share * each.rect.width - frame.left
            old = x * width / frame.width - share * wide
            earliest = lefts[-1] + widths[at - 1] + gaps[at - 1] if at else 0
            follows = at and not share and _gap_between(pieces[at - 1], each) < 2.5 * self.gap
            lefts.append(earliest if follows else max(old, earliest))
        edge: float = width
        for at in reversed(range(len(pieces))):
            lefts[at] = max(min(lefts[at], edge - widths[at]), 0)
            edge = lefts[at] - (gaps[at - 1] if at else 0)
        return lefts

    def _line(self, pieces: list[Piece], frame: Rect, width: int) -> Laid:
        widths = self._widths(pieces, frame, width)
        lefts = self._lefts(pieces, widths, frame, width)
        laid = [self.lay(each, wide) for each, wide in zip(pieces, widths, strict=True)]
        height = max(each.height for each in laid)
        placed: Placed = []
        for piece, each, left in zip(pieces, laid, lefts, strict=True):
            if (
                piece.inside
                and isinstance(piece, Box | Pressable)
                and piece.rect.height == around(pieces).height
            ):
                each.placed[0][1].height = height  # Panels that were level stay level.
                placed += each.at(left, 0)
            else:
                placed += each.at(left, (height - each.height) / 2)
        return Laid(height, placed)

    def _alignment(self, piece: Piece, frame: Rect) -> float:
        if isinstance(piece, Writing):
            return piece.align
        if isinstance(piece, Stack) and isinstance(piece.inside[0], Writing):
            return piece.inside[0].align
        if abs(piece.rect.centerx - frame.centerx) < self.gap:
            return 0.5
        return 1 if frame.right - piece.rect.right < self.gap else 0
