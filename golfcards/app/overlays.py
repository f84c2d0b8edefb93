"""Drawn over any screen: the shade under a dialog, the focus ring, an announcement, "not saved"."""

from pygame import Rect, Surface

from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.painter import Painter

STRIP = 22  # units. The screens give way to it, since it may stay for long.
_DARK = "#101c18"


def dim(surface: Surface, painter: Painter, area: Rect) -> None:
    canvas = Canvas(painter)
    canvas.box(area, "#06100ca8")
    canvas.draw(surface)


def focus_ring(surface: Surface, painter: Painter, around: Rect) -> None:
    """White between two dark lines shows on felt, paper and cards alike."""
    px = painter.px
    for colour, out, line in ((_DARK, 6, 5), ("#ffffff", 5, 2.5)):
        rect = around.inflate(2 * px(out), 2 * px(out))
        surface.blit(painter.box(rect.size, px(7 + out), None, colour, px(line)), rect)


def announcement(surface: Surface, painter: Painter, words: str) -> None:
    pill = painter.pill(words, theme.NIGHT, theme.IVORY, theme.BODY)
    surface.blit(pill, pill.get_rect(midtop=(surface.width // 2, painter.px(44))))


def warning_strip(surface: Surface, painter: Painter, words: str) -> None:
    strip = Rect(0, surface.height - painter.px(STRIP), surface.width, painter.px(STRIP))
    surface.fill(theme.RED, strip)
    line = painter.line(words, theme.SMALL + 1, theme.IVORY, True, strip.width)
    surface.blit(line, line.get_rect(center=strip.center))
