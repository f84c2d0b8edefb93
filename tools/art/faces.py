"""The three styles of card face. A joker has the rank X and the suit R or B."""

from tools.art.botany import BLADE, branch, floret, wreath
from tools.art.courts import bust, double_figure
from tools.art.heads import head
from tools.art.headwear import headwear
from tools.art.letters import column, letter
from tools.art.palette import BLUSH, DEEP_GOLD, GOLD, INK, IVORY, PALE_GOLD, SAGE
from tools.art.pips import OUTLINES, layout, pip
from tools.art.svg import both_ways, card, circle, line, lozenge, mirrored, path, place


def ace(suit: str) -> str:
    """A large inlaid pip in a laurel wreath, about the origin."""
    inlay = (
        place(line(OUTLINES[suit], GOLD, 1.6), 0, -1 if suit in "SC" else -2, 0.84) if suit in "HD" else ""
    )
    return (
        wreath(80, "#D3AC55", 0.95)
        + pip(suit, 0, -2, 108)
        + inlay
        + place(floret(GOLD, IVORY), 0, -4, 1.2)
        + place(floret(DEEP_GOLD, IVORY), 0, 81, 0.9)
        + path(lozenge(0, -84, 5, 9) + lozenge(-14, -81, 3, 4) + lozenge(14, -81, 3, 4), DEEP_GOLD)
    )


def standard(rank: str, suit: str) -> str:
    if rank == "X":
        index = column("JOKER", 25, 15, 21, INK[suit])
    else:
        index = letter(rank, 35, 15, 50, 50, INK[suit]) + pip(suit, 35, 92, 34)
    # The pip at top right shows the suit when only the top of a card is uncovered.
    corners = both_ways(index + pip(suit, 217, 34, 34))
    if rank in "JQKX":
        return card(double_figure(rank, suit), corners)
    return card(place(ace(suit), 125, 177) if rank == "A" else layout(rank, suit), corners)


def large(rank: str, suit: str) -> str:
    if rank == "X":
        index = pip(suit, 50, 56, 78) + column("JOKER", 34, 112, 37, INK[suit])
    else:
        index = letter(rank, 50, 16, 84, 80, INK[suit]) + pip(suit, 46, 146, 54)
    body = place(bust(rank, suit), 146, 128, 1.1) if rank in "JQKX" else pip(suit, 152, 252, 146)
    return card(body, index, pip(suit, 192, 58, 82))


def sprigs() -> str:
    """Pale stems up both sides of a garden card, about its centre."""
    side = place(branch(240, 21, -17, 7, SAGE, 0.85), -138, 4)
    flowers = place(floret(BLUSH, PALE_GOLD), 102, 2, 1.05) + place(floret(BLUSH, PALE_GOLD), 86, 93, 0.8)
    return mirrored(side + flowers)


def garden(rank: str, suit: str) -> str:
    border = place(sprigs(), 125, 175)
    if rank == "X":
        return card(border, place(head(rank, suit), 125, 4, 1.42), pip(suit, 125, 264, 128))
    if rank in "JQK":
        top = place(headwear(rank, suit), 125, -2, 0.88)
    else:
        leaves = mirrored(place(path(BLADE, SAGE), 12, 0, 1, -8) + circle(41, -3, 2.4, PALE_GOLD))
        top = place(leaves + floret(BLUSH, PALE_GOLD), 125, 31)
    return card(border, top, letter(rank, 125, 62, 118, 136, INK[suit]), pip(suit, 125, 265, 128))
