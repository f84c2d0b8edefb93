"""Draws the cards' backs: argyle inside an ivory border, with a flag in a medallion."""

import math

from tools.art.botany import floret
from tools.art.palette import DEEP_GOLD, GOLD, IVORY, PALE_GOLD
from tools.art.svg import beads, both_ways, box, card, circle, line, lozenge, path, place

# Ground, diamonds and stitching.
SCHEMES = {
    "claret": ("#861B33", "#A62C45", "#D9858A"),
    "navy": ("#1D3869", "#2E5291", "#86A3D2"),
    "forest": ("#1A5A3C", "#2B7A52", "#8CC29B"),
    "slate": ("#414C5B", "#596778", "#A6B2C0"),
}
LEFT, TOP, COLUMNS, ROWS, ACROSS, DOWN = 25, 25, 5, 5, 40, 60


def argyle(diamond: str, stitch: str) -> str:
    cells = [(LEFT + ACROSS * x, TOP + DOWN * y) for x in range(COLUMNS) for y in range(ROWS)]
    diamonds = "".join(lozenge(x + ACROSS / 2, y + DOWN / 2, ACROSS / 2, DOWN / 2) for x, y in cells)
    stitches = "".join(f"M{x} {y}l{ACROSS} {DOWN}m0-{DOWN}l-{ACROSS} {DOWN}" for x, y in cells)
    knots = "".join(lozenge(x + ACROSS / 2, y + DOWN / 2, 3, 4.5) for x, y in cells)
    return path(diamonds, diamond) + line(stitches, stitch, 0.8) + path(knots, PALE_GOLD)


def medallion(ground: str, diamond: str) -> str:
    angles = [math.tau * step / 32 for step in range(32)]
    return (
        circle(0, 0, 58, ground, GOLD, 2)
        + beads([(51.5 * math.cos(a), 51.5 * math.sin(a)) for a in angles], 1.7, PALE_GOLD)
        + circle(0, 0, 45, IVORY, DEEP_GOLD, 1.5)
        + path("M-40 14Q-14 4 10 13T39 16A42 42 0 0 1-40 14Z", PALE_GOLD)
        + path("M-36 22Q0 8 36 22A42 42 0 0 1-36 22Z", diamond)
        + place(circle(0, 0, 9, ground), -7, 25, 0.35, wide=2.8)
        + line("M-7 25V-33", ground, 2.8)
        + path("M-5-33C6-34 14-24 27-22C16-16 7-9-5-9Z", diamond)
        + circle(-7, -34, 2.8, DEEP_GOLD)
        + circle(13, 26, 4, IVORY)
    )


def back(name: str) -> str:
    ground, diamond, stitch = SCHEMES[name]
    corners = "".join(
        circle(x, 27, 9, ground, GOLD) + place(floret(PALE_GOLD, ground), x, 27, 0.6) for x in (27, 223)
    )
    return card(
        box(12, 12, 226, 326, 10, ground),
        argyle(diamond, stitch),
        box(18.5, 18.5, 213, 313, 6, "none", GOLD, 1.6) + box(25, 25, 200, 300, 0, "none", stitch, 0.8),
        both_ways(corners),
        place(medallion(ground, diamond), 125, 175),
    )
