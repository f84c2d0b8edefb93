"""Shows a chain as it builds: a badge that swells, a glow on the felt, and sparks from each card.

The badge and the glow stand still, and are all that shows when animation is off.
"""

from pygame import Color, Rect

from golfcards.core.messages import TextFor
from golfcards.table.effects import Burst
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.theme import Colour

HOTTEST = 12  # the length from which a chain looks and sounds no bigger
_GLOWS_FROM = 3
_WARM, _HOT = "#ffb070", "#ff4f8b"  # Gold is kept for what can be played.


def _heat(length: int) -> float:
    """From 0 for a chain of two, to 1 for the hottest."""
    return (min(length, HOTTEST) - 2) / (HOTTEST - 2)


def _colour(length: int) -> Colour:
    return "#{:02x}{:02x}{:02x}".format(*Color(_WARM).lerp(_HOT, _heat(length)))


def lay_glow(canvas: Canvas, length: int, pile: Rect) -> None:
    """Lights the felt under the waste, more widely the longer the chain."""
    if length >= _GLOWS_FROM:
        heat = _heat(length)
        glow = canvas.painter.halo(pile.size, round(pile.height * (0.1 + 0.45 * heat)), _colour(length))
        canvas.put(glow, center=pile.center)


def lay_badge(canvas: Canvas, length: int, room: Rect) -> None:
    """Writes the chain's length within `room`, in larger type and a hotter colour the longer it is."""
    heat, painter = _heat(length), canvas.painter
    badge = Rect(0, 0, max(room.width * (0.62 + 0.38 * heat), painter.px(42)), 0)
    badge.height = min(badge.width, room.height)
    badge.midbottom = room.midbottom
    fill, ink = (_colour(length), theme.INK) if length >= _GLOWS_FROM else (theme.NIGHT, theme.IVORY)
    canvas.box(badge, fill, 9, theme.IVORY if length >= _GLOWS_FROM else None, 1 + 2 * heat)
    side = badge.height / painter.scale
    # Translators: under the number of cards that were played in a row.
    word, foot = TextFor("badge", "chain"), (badge.centerx, badge.top + badge.height * 0.79)
    canvas.text(word, max(round(side * 0.2), theme.SMALLEST_TYPE), ink, True, badge.width, center=foot)
    middle = badge.centerx, badge.top + badge.height * 0.35
    canvas.put(painter.text(str(length), round(side * 0.15) * 4, ink, True), center=middle)


def sparks(length: int, waste: Rect) -> Burst:
    """The burst for the latest card of a chain: more sparks, flying further, the longer it is."""
    heat = _heat(length)
    colours = _colour(length), _WARM, theme.IVORY
    return Burst(waste, round(8 + 130 * heat**1.5), 0.3 + 2.2 * heat, colours, seed=length)
