"""Puts heads, robes and props together into figures."""

from tools.art.heads import head, skin_of
from tools.art.palette import CREAM, GOLD, INK, LINE, PALE_GOLD
from tools.art.props import held
from tools.art.robes import robe
from tools.art.svg import both_ways, box, line, lozenge, path, place


def belt(suit: str) -> str:
    studs = "".join(lozenge(x, 175, 4.5, 2.8) for x in range(41, 210, 12))
    return box(32, 170, 186, 10, 3, GOLD, LINE) + path(studs, INK[suit])


def bust(rank: str, suit: str) -> str:
    return robe(rank, suit) + head(rank, suit)


def double_figure(rank: str, suit: str) -> str:
    arch = path("M-57 130V66A57 57 0 0 1 57 66V130Z", CREAM) + line(
        "M-57 130V66A57 57 0 0 1 57 66V130", PALE_GOLD, 1.5
    )
    half = arch + bust(rank, suit) + place(held(rank, suit, skin_of(rank, suit).base), 68, 150, turn=4)
    return both_ways(place(half, 125)) + belt(suit)
