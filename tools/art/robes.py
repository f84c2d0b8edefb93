"""Draws what the court figures wear, about x = 0, from the shoulders to the card's middle at y = 175."""

from tools.art.botany import floret
from tools.art.headwear import TRIM
from tools.art.palette import GOLD, INK, LINE, WHITE
from tools.art.pips import pip
from tools.art.svg import beads, circle, line, lozenge, mirrored, path, place, shape

SHOULDERS = "M-16 113C-36 119-62 117-76 132Q-91 148-91 175H91Q91 148 76 132C62 117 36 119 16 113Z"


def motif(suit: str, x: float, y: float, size: float) -> str:
    return pip(suit, x, y, size, GOLD)


def king(suit: str) -> str:
    tails = [(33, 124), (45, 128), (38, 139), (28, 147), (39, 153), (30, 163)]
    ermine = shape("M16 113L50 120C58 138 46 156 42 175H20C20 150 24 132 16 113Z", WHITE) + path(
        "".join(f"M{x} {y - 3.5}l2.2 7l-2.2-1.4l-2.2 1.4z" for x, y in tails), LINE
    )
    sleeve = (
        line("M56 124C62 140 52 158 49 174", GOLD, 2.4)
        + motif(suit, 70, 141, 12)
        + motif(suit, 63, 160, 12)
        + motif(suit, 80, 160, 12)
    )
    chain = beads([(x, 147 - x * x / 30) for x in (-19, -15, -10.5, 10.5, 15, 19)], 2.5, GOLD)
    return (
        shape("M-22 116H22V175H-22Z", TRIM[suit])
        + mirrored(ermine + sleeve)
        + chain
        + circle(0, 151, 11, GOLD, LINE)
        + pip(suit, 0, 151, 13)
    )


def queen(suit: str) -> str:
    flowers = "".join(place(floret(GOLD, WHITE), x, y, 0.62) for x, y in [(66, 137), (56, 158), (78, 158)])
    stole = shape("M30 117L48 120C52 140 40 160 36 175H20C26 158 36 140 30 117Z", GOLD) + path(
        "".join(lozenge(x, y, 3.2, 4.6) for x, y in [(40.5, 130), (39, 141), (35.5, 152), (31.5, 163)]),
        INK[suit],
    )
    lace = beads(
        [(x, 141 - x * x / 52) for x in (-26.5, -21, -14.6, -7.5, 0, 7.5, 14.6, 21, 26.5)], 3.5, WHITE
    )
    return (
        shape("M-36 119L0 112L36 119V175H-36Z", TRIM[suit])
        + line(
            "M-18 146L14 172M18 146L-14 172M-24 156L-6 172M24 156L6 172M-4 144L22 164M4 144L-22 164",
            GOLD,
            0.9,
        )
        + lace
        + mirrored(stole + flowers)
    )


def jack(suit: str) -> str:
    puff = shape("M46 120C66 116 86 130 87 150Q66 144 50 154Z", GOLD) + path(
        "M53 123Q61 133 59 148Q53 136 53 123Z"
        "M62 124Q72 132 70 145Q66 134 62 124ZM72 129Q81 136 80 145Q77 136 72 129Z",
        INK[suit],
    )
    chevrons = line("M9 146L26 137M9 156L29 145.5M9 166L29 155.5M16 172L29 165", GOLD, 2)
    panel = shape("M0 116H24Q40 140 33 175H0Z", TRIM[suit])
    cuff = line("M42 122Q49 146 42 174", GOLD, 1.6) + motif(suit, 58, 162, 10) + motif(suit, 78, 160, 10)
    buttons = "".join(circle(0, y, 2, INK[suit]) for y in (142, 151, 160))
    return mirrored(panel + chevrons + puff + cuff) + shape("M-5 120H5V175H-5Z", GOLD) + buttons


def jester(suit: str) -> str:
    diamonds = "".join(lozenge(x, 157, 9, 13) for x in range(-72, 73, 18))
    outer = shape("M16 113Q44 116 70 134Q44 140 14 126Z", WHITE) + circle(72, 135, 4, GOLD, LINE)
    inner = shape("M2 118L22 116Q36 128 39 146Q14 142 2 118Z", GOLD) + circle(40, 148, 4, GOLD, LINE)
    return (
        path(diamonds, WHITE)
        + path("".join(lozenge(x, 157, 4, 6) for x in range(-72, 73, 18)), TRIM[suit])
        + mirrored(outer + inner)
        + shape("M-13 120H13Q11 138 0 150Q-11 138-13 120Z", TRIM[suit])
        + circle(0, 152, 4, GOLD, LINE)
    )


def robe(rank: str, suit: str) -> str:
    draw = {"K": king, "Q": queen, "J": jack, "X": jester}[rank]
    return shape(SHOULDERS, INK[suit]) + draw(suit)
