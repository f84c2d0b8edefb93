"""The high-contrast look: the colours that the painter puts in place of the usual ones."""

from golfcards.table.paint import theme
from golfcards.table.paint.theme import Colour

BLACK, WHITE = "#000000", "#ffffff"
FELT = "#08090a"
_GREEN, _RED = "#0a4429", "#96101e"

INKS: dict[Colour, Colour] = {
    theme.INK: BLACK,
    theme.PENCIL: BLACK,
    theme.IVORY: WHITE,
    theme.MIST: WHITE,
    theme.GREEN: _GREEN,
    theme.RED: _RED,
}
# Of fills and outlines. A shade would not show on this felt, so it becomes a light.
PAINTS: dict[Colour | None, Colour] = {
    theme.PAPER: WHITE,
    theme.BAND: "#ececec",
    theme.RULED: "#484848",
    theme.GREEN: _GREEN,
    theme.RED: _RED,
    theme.NIGHT: BLACK,
    theme.SHADE: "#ffffff22",
    theme.WELL: "#ffffff18",
    theme.OUTLINE: "#ffffffb0",
    **dict.fromkeys(theme.FELTS.values(), FELT),
}
OUTLINE_UNITS = 2


def outline(style: str) -> Colour:
    """The outline of a button in this style: white on the felt, and black on paper."""
    return WHITE if style in ("felt", "place", "picked") else BLACK
