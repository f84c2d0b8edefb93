"""Leaves, sprigs and flowers."""

import math

from tools.art.palette import DEEP_GOLD, GOLD, WHITE
from tools.art.svg import around, circle, line, mirrored, path, place

BLADE = "M0 0C5-6 14-6 22 0C14 6 5 6 0 0Z"


def floret(petal: str, heart: str = GOLD, edge: str = "") -> str:
    """A five-petalled flower of radius 10."""
    one = path("M0 0C-8-5-5-10 0-10S8-5 0 0Z", petal, edge, 0.6)
    return around(one, 5) + circle(0, 0, 2.6, heart, edge, 0.6)


def branch(radius: float, start: float, end: float, count: int, colour: str, size: float = 1) -> str:
    """Pairs of leaves on an arc about the origin. Angles are degrees clockwise from the right; end < start."""

    def point(angle: float) -> tuple[float, float]:
        return radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle))

    (x0, y0), (x1, y1) = point(start), point(end)
    parts = [line(f"M{x0:.1f} {y0:.1f}A{radius} {radius} 0 0 0 {x1:.1f} {y1:.1f}", colour, 1.6 * size)]
    blade = path(BLADE, colour)
    for step in range(1, count + 1):
        angle = start + (end - start) * (step - 0.5) / count
        scale = size * (1 - 0.25 * step / count)
        parts += [place(blade, *point(angle), scale, angle - 90 + lean) for lean in (-38, 36)]
    return "".join(parts) + place(blade, x1, y1, size * 0.8, end - 90)


def wreath(radius: float, colour: str, size: float = 1) -> str:
    return mirrored(branch(radius, 86, -52, 10, colour, size))


def blossom() -> str:
    """An open flower of radius 48."""
    petal = path(
        "M0 0C-22-12-29-32-16-44C-11-49-4-49 0-44C4-49 11-49 16-44C29-32 22-12 0 0Z",
        "#F59DB4",
        "#CF5C80",
        1.6,
    )
    glow = path("M0 0C-14-10-18-24-10-33Q0-41 10-33C18-24 14-10 0 0Z", "#FBCDD6")
    throat = path("M0 0C-11-8-11-20 0-29C11-20 11-8 0 0Z", "#FFF6EA")
    stamen = line("M0-9V-17", DEEP_GOLD, 1.1) + circle(0, -18, 2, GOLD)
    return (
        around(petal, 5)
        + around(glow + throat, 5)
        + place(around(stamen, 10), turn=18)
        + circle(0, 0, 11, "#F2BE3F", DEEP_GOLD, 1.4)
        + circle(-3, -3.5, 3.6, "#FBE198")
        + circle(-3.6, -4.2, 1.4, WHITE)
    )


def leaf() -> str:
    """A leaf from its stalk at (0, 50) to its tip at (100, 50)."""
    veins = "M27 50Q34 40 43 33M44 49Q51 41 60 36M61 49Q67 44 74 42M30 50Q38 61 47 66M48 49Q55 58 64 62M65 49Q70 54 77 56"
    return (
        path("M13 50C22 18 66 17 99 50C68 82 24 82 13 50Z", "#62B552", "#C4EB9B", 1.6)
        + path("M14 50C23 19 66 18 98 50Q55 47 14 50Z", "#8BD266")
        + line(veins, "#C4EB9B", 1.5)
        + path("M0 47.5Q50 46 94 50Q50 50 0 52.5Z", "#D5F2B0")
    )
