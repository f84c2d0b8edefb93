"""Drawn over any screen: the shade under a dialog, the focus ring, an announcement, "not saved"."""

from pygame import Rect

from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.frame import Frame
from golfcards.table.paint.painter import Painter

STRIP = 22  # units. The screens give way to it, since it may stay for long.
_DARK = "#101c18"


def dim(frame: Frame, painter: Painter, area: Rect) -> None:
    canvas = Canvas(painter)
    canvas.box(area, "#06100ca8")
    canvas.draw(frame)


def focus_ring(frame: Frame, painter: Painter, around: Rect) -> None:
    """White between two dark lines shows on felt, paper and cards alike."""
    px = painter.px
    for colour, out, line in ((_DARK, 6, 5), ("#ffffff", 5, 2.5)):
        rect = around.inflate(2 * px(out), 2 * px(out))
        frame.put(painter.box(rect.size, px(7 + out), None, colour, px(line)), rect)


def announcement(frame: Frame, painter: Painter, words: str) -> None:
    """Over the top bar, where it hides no card."""
    pill = painter.pill(words, _DARK, theme.IVORY, theme.BODY)
    frame.put(pill, pill.get_rect(midtop=(frame.whole.width // 2, painter.px(8))))


def warning_strip(frame: Frame, painter: Painter, words: str) -> None:
    strip = Rect(0, frame.whole.height - painter.px(STRIP), frame.whole.width, painter.px(STRIP))
    frame.put(painter.box(strip.size, 0, theme.RED), strip)
    line = painter.line(words, theme.SMALL + 1, theme.IVORY, True, strip.width)
    frame.put(line, line.get_rect(center=strip.center))
