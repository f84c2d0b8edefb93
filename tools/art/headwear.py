"""Draws the court figures' crowns and caps, centred on x = 0 and sitting on a brow at y = 60."""

from tools.art.palette import BLUE, DEEP_GOLD, GOLD, INK, LINE, TEAL, WHITE, WINE
from tools.art.svg import beads, circle, line, lozenge, mirrored, path, shape

# A second cloth for each suit. Red suits keep to warm ones, so that a court's colour reads at a glance.
TRIM = {"H": WINE, "D": "#8A3D6B", "S": BLUE, "C": TEAL, "R": WINE, "B": BLUE}

KING_CROWNS = {
    "S": "M-27 52L-36 26L-22 38L-17 21L-8 36L0 17L8 36L17 21L22 38L36 26L27 52Z",
    "H": "M-27 52L-36 27Q-17 52-7 30L-10 26L0 15L10 26L7 30Q17 52 36 27L27 52Z",
    "D": "M-27 52L-35 26L-15 41L0 17L15 41L35 26L27 52Z",
    "C": "M-27 52L-35 27Q-22 48-17 23Q-7 47 0 18Q7 47 17 23Q22 48 35 27L27 52Z",
}
QUEEN_CROWNS = {
    "S": "M-22 51L-30 31L-12 41L0 21L12 41L30 31L22 51Z",
    "H": "M-22 51L-30 31Q-19 46-15 26Q-6 44 0 21Q6 44 15 26Q19 46 30 31L22 51Z",
    "D": "M-22 51L-30 31L-18 39L-15 26L-7 37L0 21L7 37L15 26L18 39L30 31L22 51Z",
    "C": "M-22 51Q-31 42-30 31Q-17 32-11 42Q-11 28 0 21Q11 28 11 42Q17 32 30 31Q31 42 22 51Z",
}


def king_crown(suit: str) -> str:
    return (
        shape("M-27 50C-32 18 32 18 27 50Z", INK[suit])
        + shape(KING_CROWNS[suit], GOLD)
        + mirrored(circle(35.5, 25, 3.2, GOLD, LINE))
        + circle(0, 16, 3.4, GOLD, LINE)
        + path(lozenge(0, 39, 3.5, 6), INK[suit])
        + shape("M-28 50Q0 46 28 50L27 61Q0 57-27 61Z", DEEP_GOLD)
        + circle(0, 53.5, 3, WHITE)
        + mirrored(path(lozenge(10.5, 53.8, 4, 3), INK[suit]) + circle(21, 54.6, 2.4, WHITE))
    )


def queen_crown(suit: str) -> str:
    pearls = beads([(x, 50.5 + x * x / 170) for x in range(-18, 19, 6)], 1.7, WHITE)
    return (
        shape(QUEEN_CROWNS[suit], GOLD)
        + mirrored(circle(30, 29, 3, WHITE, LINE))
        + circle(0, 19, 3.4, WHITE, LINE)
        + path(lozenge(0, 38, 3.2, 5.5), INK[suit])
        + shape("M-24 50Q0 43 24 50L23 57Q0 51-23 57Z", INK[suit])
        + pearls
    )


def jack_cap(suit: str) -> str:
    plume = shape(
        "M-13 50C-10 30-20 14-35 15C-46 16-51 27-46 36"
        "Q-43 29-39 30Q-41 36-36 40L-33 37Q-32 44-26 46L-24 43Q-22 50-13 50Z",
        WHITE,
    ) + line("M-15 49C-18 32-28 19-41 23M-20 36L-27 39M-25 29L-33 33M-31 25L-38 27", DEEP_GOLD, 1)
    if suit in "HS":
        cap = shape("M-26 56C-40 46-28 30-2 28C24 25 46 34 41 46Q38 54 26 57Z", INK[suit]) + line(
            "M-6 49Q-6 37 0 31M6 48Q9 38 15 32M18 50Q25 44 29 36", GOLD, 1.6
        )
    else:
        cap = shape("M-25 56L-28 34Q2 20 33 30L25 56Z", INK[suit]) + path(
            lozenge(-4, 39, 3.5, 6) + lozenge(8, 38, 3.5, 6) + lozenge(20, 39, 3.5, 6), GOLD
        )
    return (
        cap
        + plume
        + shape("M-28 53Q0 45 28 53L27 62Q0 54-27 62Z", GOLD)
        + circle(-16, 52, 5.5, GOLD, LINE)
        + circle(-16, 52, 2.8, TRIM[suit])
    )


def jester_cap(suit: str) -> str:
    horn = shape("M2 58C6 34 24 22 39 28C49 32 53 44 51 56C44 44 31 44 25 63Z", INK[suit])
    return (
        shape("M-15 54C-17 32-6 12 19 17C8 24 10 38 15 54Z", GOLD)
        + circle(22, 18, 4.6, INK[suit], LINE)
        + mirrored(horn + line("M15 49Q25 31 41 36", GOLD, 1.4) + circle(51, 60, 4.8, GOLD, LINE))
        + shape("M-26 56Q0 46 26 56L25 64Q0 55-25 64Z", GOLD)
        + path("".join(lozenge(x, 55.3 + x * x / 140, 3, 2.6) for x in (-18, -9, 0, 9, 18)), INK[suit])
    )


def headwear(rank: str, suit: str) -> str:
    return {"K": king_crown, "Q": queen_crown, "J": jack_cap, "X": jester_cap}[rank](suit)
