"""How much room each piece needs, with its text at full size."""

from pygame import Surface

from golfcards.app.widgets.control_art import LABEL
from golfcards.app.widgets.controls import Button, Control, Entry, Picker, Slider, Stepper, Switch
from golfcards.app.widgets.large_text.pieces import (
    Box,
    Picture,
    Piece,
    Pressable,
    Row,
    Stack,
    Writing,
    all_in,
)
from golfcards.app.widgets.large_text.reading_order import is_whole
from golfcards.table.paint import theme
from golfcards.table.paint.painter import Painter

GAP, PADDING, SMALL_PANEL = 8, 8, 130  # units
_NARROWEST_TEXT, _NARROWEST_FIELD = 215, 150  # units
_TALLEST_PICTURE = 0.28  # of the window


class Ruler:
    def __init__(self, painter: Painter, window_height: int, growth: float) -> None:
        self.painter, self.px = painter, painter.px
        self.gap, self.padding = self.px(GAP), self.px(PADDING)
        self._growth = growth  # of the text, and so far of all else
        self._tallest = window_height * _TALLEST_PICTURE

    def written(self, piece: Writing, width: int) -> Surface:
        """The words, wrapped to this width. A pill's padding is taken from it."""
        room = width - self.px(piece.size) if piece.pill else width
        return self.painter.text(piece.words, piece.size, piece.colour, piece.bold, max(room, 1))

    def is_kept(self, piece: Piece) -> bool:
        """Whether it is a small panel that can stay just as it is."""
        is_panel = isinstance(piece, Box | Pressable) and bool(piece.inside)
        return is_panel and piece.rect.width <= self.px(SMALL_PANEL) and is_whole(piece)

    def wanted(self, piece: Piece) -> int:
        """The width that it would take if there were room."""
        own = piece.rect.width
        if self.is_kept(piece):
            return own
        match piece:
            case Writing():
                lines = piece.words.split("\n")
                width = max(self.painter.width_of(each, piece.size, piece.bold) for each in lines)
                return min(width, piece.wrap or width) + (self.px(piece.size) if piece.pill else 0)
            case Picture(inside=[]):  # A large picture need not grow with the text.
                shrink = max(self._tallest / max(piece.rect.height, 1), 1 / self._growth)
                return round(own * min(shrink, 1))
            case Pressable(inside=[]):
                return max(own, self._snug(piece.control))
            case Row():
                return max(own, sum(map(self.wanted, piece.inside)) + self.gap // 2 * (len(piece.inside) - 1))
            case Stack():
                return max(own, *map(self.wanted, piece.inside))
            case Box(inside=[content]) | Pressable(inside=[content]):
                return own + max(self.wanted(content) - content.rect.width, 0)
        return own

    def least(self, piece: Piece) -> int:
        """The width below which it would rather have a line of its own."""
        wanted = self.wanted(piece)
        if isinstance(piece, Writing) and piece.slot >= wanted:
            return piece.slot
        if isinstance(piece, Writing) and piece.wrap:
            return min(piece.wrap, self.px(_NARROWEST_TEXT))
        if isinstance(piece, Pressable) and not piece.inside:
            return min(wanted, self._snug(piece.control))
        if all(isinstance(each, Writing | Stack) for each in all_in(piece)):
            return min(wanted, self.px(_NARROWEST_TEXT))
        if is_elastic(piece) and wanted > self.px(_NARROWEST_TEXT):
            return round(min(wanted, max(piece.rect.width * 0.85, self.px(_NARROWEST_TEXT))))
        return wanted

    def _snug(self, control: Control) -> int:
        if isinstance(control, Entry | Slider):
            return min(control.rect.width, self.px(_NARROWEST_FIELD))
        if isinstance(control, Picker):
            widest = max(self.painter.width_of(each, LABEL, True) for each in control.labels)
            return (widest + self.px(10)) * len(control.labels)
        label = self.painter.width_of(control.label, LABEL, True)
        return max(label + self._beside_label(control), min(control.rect.width, self.px(40)))

    def _beside_label(self, control: Button | Stepper) -> int:
        if isinstance(control, Stepper):
            return self.px(58 if isinstance(control, Switch) else 44)
        return self.px(20 if control.style == "row" else 10) + (control.rect.height if control.icon else 0)

    def height_of(self, control: Control, width: int) -> int:
        """How tall a control must be for its label to wrap within this width."""
        if isinstance(control, Entry | Slider) or width >= self._snug(control):
            return control.rect.height
        if isinstance(control, Picker):
            labels, room = control.labels, width // len(control.labels) - self.px(8)
        else:
            labels, room = (control.label,), width - self._beside_label(control)
        tallest = max(self.painter.text(each, LABEL, theme.INK, True, max(room, 1)).height for each in labels)
        return max(control.rect.height, tallest + self.px(6))


def is_elastic(piece: Piece) -> bool:
    """Whether it makes good use of any width that it is given."""
    if isinstance(piece, Writing):
        return not piece.pill and not piece.align
    return bool(piece.inside)
