"""Puts heads, robes and props together into the figures on the court cards."""

from tools.art.heads import head, skin_of
from tools.art.palette import CREAM, GOLD, INK, LINE, PALE_GOLD
from tools.art.props import held
from tools.art.robes import robe
from tools.art.svg import box, circle, line, lozenge, mirrored, path, place, shape


def belt(suit: str) -> str:
    """The band across a court card that hides where the figure's two halves meet."""
    studs = "".join(lozenge(x, 175, 4.5, 2.8) for x in range(41, 210, 12))
    return box(32, 170, 186, 10, 3, GOLD, LINE) + path(studs, INK[suit])


def portrait(rank: str, suit: str) -> str:
    """A court figure's head and shoulders, in a roundel of radius 72 about the origin."""
    shoulders = shape("M-14 34Q-42 36-55 46.5A72 72 0 0 0 55 46.5Q42 36 14 34Z", INK[suit])
    stole = mirrored(shape("M24 35L36 38L24 67.5L12 71Z", GOLD))
    return (
        circle(0, 0, 72, CREAM)
        + shoulders
        + stole
        + circle(0, 0, 72, "none", GOLD, 3.5)
        + place(head(rank, suit), 0, -79)
    )


def half_figure(rank: str, suit: str) -> str:
    """The SVG of a court card's figure from the head down to the belt.

    The game draws the same picture upside down for the lower half of the card.
    """
    arch = path("M-57 130V66A57 57 0 0 1 57 66V130Z", CREAM) + line(
        "M-57 130V66A57 57 0 0 1 57 66V130", PALE_GOLD, 1.5
    )
    half = (
        arch
        + robe(rank, suit)
        + head(rank, suit)
        + place(held(rank, suit, skin_of(rank, suit).base), 68, 150, turn=4)
    )
    return place(half, 125)
