"""Draws the leaves, sprigs and flowers that decorate the cards."""

import cmath
import math

from tools.art.palette import DEEP_GOLD, GOLD, WHITE
from tools.art.svg import around, circle, line, mirrored, number, path, place

# Control points of two curves that leave the origin and return to it.
LEAF_CURVES = (5 - 6j, 14 - 6j, 22, 14 + 6j, 5 + 6j, 0)
PETAL_CURVES = (5 - 5.6j, 10 - 4.6j, 10, 10 + 4.6j, 5 + 5.6j, 0)


def pair(point: complex) -> str:
    """A point written as "x y", for use in an SVG path."""
    return f"{number(point.real)} {number(point.imag)}"


def lobe(curves: tuple[complex, ...], base: complex = 0, size: float = 1, angle: float = 0) -> str:
    """The SVG path data for one leaf or petal.

    Many of these joined in one path render much faster than a separate shape for each.
    """
    turn = cmath.rect(size, math.radians(angle))
    return f"M{pair(base)}C{' '.join(pair(base + point * turn) for point in curves)}Z"


BLADE = lobe(LEAF_CURVES)


def floret(petal: str, heart: str = GOLD, edge: str = "") -> str:
    """A five-petalled flower of radius 10."""
    petals = "".join(lobe(PETAL_CURVES, angle=angle) for angle in range(-90, 270, 72))
    return path(petals, petal, edge, 0.6) + circle(0, 0, 2.6, heart)


def branch(radius: float, start: float, end: float, count: int, colour: str, size: float = 1) -> str:
    """Pairs of leaves on an arc about the origin, anticlockwise from `start` down to `end` degrees."""

    def point(angle: float) -> complex:
        return cmath.rect(radius, math.radians(angle))

    leaves = [lobe(LEAF_CURVES, point(end), size * 0.8, end - 90)]
    for step in range(1, count + 1):
        angle = start + (end - start) * (step - 0.5) / count
        scale = size * (1 - 0.25 * step / count)
        leaves += [lobe(LEAF_CURVES, point(angle), scale, angle - 90 + lean) for lean in (-42, 40)]
    stalk = line(f"M{pair(point(start))}A{radius} {radius} 0 0 0 {pair(point(end))}", colour, 1.6 * size)
    return stalk + path("".join(leaves), colour)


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
