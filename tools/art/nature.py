"""Draws the plants, creatures and sky of the courses. What stands has its foot at the origin."""

import math
import random
from collections.abc import Iterable

from tools.art.botany import LEAF_CURVES, lobe
from tools.art.palette import GOLD, WHITE
from tools.art.svg import around, beads, circle, faint, line, lozenge, oval, path, place

Spot = tuple[float, float, float]  # x, y and scale
BARK = "#6B4A32"


def several(body: str, *spots: Spot) -> str:
    """A copy of `body` at each spot, the nearer in front."""
    return "".join(place(body, *spot) for spot in sorted(spots, key=lambda spot: spot[1]))


def scattered(count: int, left: float, top: float, right: float, bottom: float) -> list[Spot]:
    """Spots that are spread over a box, the same every time, with scales from 0.6 to 1."""
    chance = random.Random(count + round(left + top)).random
    return [
        (
            left + (right - left) * (at + chance()) / count,
            top + (bottom - top) * chance(),
            0.6 + 0.4 * chance(),
        )
        for at in range(count)
    ]


def shadow(across: float) -> str:
    return faint(path(oval(across * 0.15, 0, across, across * 0.2), "#10281C"), 0.2)


def _puffs(discs: Iterable[Spot], fill: str) -> str:
    return "".join(circle(x, y, radius, fill) for x, y, radius in discs)


def tree(dark: str = "#3F8447", light: str = "#62A856", fruit: str = "") -> str:
    apples = [(-24, -50), (-8, -66), (14, -78), (26, -52), (5, -47), (-19, -76), (13, -62)]
    return (
        shadow(32)
        + path("M-7 0Q-3-16-5-40H5Q3-16 8 0Z", BARK)
        + _puffs([(-22, -50, 19), (22, -50, 19), (0, -48, 20), (-13, -73, 21), (14, -73, 21)], dark)
        + _puffs([(-24, -55, 14), (-13, -75, 18), (9, -79, 14), (-2, -60, 15)], light)
        + (beads(apples, 4.4, fruit) if fruit else "")
    )


def apple_tree() -> str:
    return tree("#6C8F35", "#93B245", "#D63F2E")


def autumn_tree() -> str:
    return tree("#D9802B", "#F0AB3E", "#B92D25")


def pine(dark: str = "#1F5A4B", light: str = "#2F7A5C") -> str:
    return (
        shadow(24)
        + path("M-4 0V-16H4V0Z", BARK)
        + path("M0-100L17-68L10-69L25-40L16-42L32-12Q0-5-32-12L-16-42L-25-40L-10-69L-17-68Z", dark)
        + path("M0-100L-2-9Q-18-9-32-12L-16-42L-25-40L-10-69L-17-68Z", light)
    )


def palm() -> str:
    frond = "M0 0Q20-22 46 2Q22-8 0 0Z"
    fronds = "".join(place(path(frond, fill), turn=turn) for turn, fill in _FRONDS)
    crown = fronds + place(fronds, wide=-1) + beads([(-3, 4), (4, 4)], 3.4, BARK)
    return shadow(20) + path("M-5 0Q-4-44 10-76L15-75Q4-42 5 0Z", "#8A5A3C") + place(crown, 12, -76, turn=8)


_FRONDS = ((34, "#2C6A55"), (-4, "#3C8560"), (-44, "#2C6A55"))


def grass(colour: str) -> str:
    return path("M-5 0Q-7-10-14-16Q-5-13-2-4Q-3-16 1-24Q2-14 2-4Q6-14 14-17Q7-10 5 0Z", colour)


def reeds(colour: str = "#3C7A4E") -> str:
    return (
        line("M0 0Q0-30-4-58M6 0Q8-24 13-44", colour, 1.8)
        + line("M-2.6-44L-3.8-54M10.4-33L12.4-41", BARK, 5)
        + path("M-2 0Q-6-26-20-38Q-10-22-7 0ZM8 0Q12-18 26-28Q16-14 13 0ZM1 0Q2-24 6-38Q5-20 5 0Z", colour)
    )


def daisy() -> str:
    head = around(path(oval(0, -6, 2.1, 4.2), WHITE), 9) + circle(0, 0, 3.2, GOLD)
    return line("M0 0Q2-10 0-20", "#3F8447", 1.6) + place(head, 0, -22)


def bluebell() -> str:
    bell = path("M0 0Q5 0 4 7L6 10L2 9L0 11L-2 9L-6 10L-4 7Q-5 0 0 0Z", "#8FA6FA")
    return (
        line("M0 0Q-2-34 8-35Q14-35 15-30", "#4E9A6A", 1.6)
        + path(lobe(LEAF_CURVES, 0, 0.8, -120), "#4E9A6A")
        + several(bell, (15, -31, 0.8), (6, -29, 0.85), (4, -18, 0.9))
    )


def heather() -> str:
    buds = [(x * (1 + up / 14), -9 - up + abs(x)) for x in (-4, 0, 4) for up in (2, 7, 12, 17)]
    return line("M0 0V-12M0 0L-5-8M0 0L5-8", "#4B6B4A", 1.2) + beads(buds, 2.3, "#C98BDB")


def toadstool() -> str:
    cap = path("M-12-10Q-11-23 0-23T12-10Z", "#D9503F") + beads([(-5, -15), (2, -19), (6, -13)], 1.7, WHITE)
    return path("M-4 0L-3-11H3L4 0Z", "#F5EACB") + cap


def sheep() -> str:
    wool = _puffs([(-9, -15, 8), (0, -18, 9), (8, -15, 8), (0, -12, 7)], WHITE)
    head = path(oval(17, -18, 5.5, 4.5), "#4A3F3C") + circle(14, -22, 3.4, WHITE)
    return shadow(15) + line("M-8 0V-9M7 0V-9", "#4A3F3C", 2.6) + wool + head


def songbird(body: str = "#4A86CF", wing: str = "#2F5F9F", breast: str = "#F6C58A") -> str:
    return (
        line("M-2 0V-8M4 0V-8", wing, 1.6)
        + path("M19-35L28-32L19-29Z", GOLD)
        + path("M-32-8L-14-20Q-4-26 1-32C3-45 21-44 20-31C22-12 8-4-8-9L-28-2Z", body)
        + path("M19.6-27C19-14 10-7-2-8Q10-14 10-24Q14-29 19.6-27Z", breast)
        + path("M-20-13Q-8-27 3-25Q6-12-20-13Z", wing)
        + circle(13, -34, 1.6, "#33282B")
    )


def gull(colour: str = WHITE) -> str:
    return path("M0 2Q-8-8-22-3Q-9-13 0-3Q9-13 22-3Q8-8 0 2Z", colour)


def eagle(colour: str = "#4A2A24", head: str = WHITE) -> str:
    wing = path("M2-4Q16-18 44-20L38-15L43-14L35-10L39-8L30-5L32-2Q16 2 3 7Z", colour)
    body = path("M0-9Q6-4 4 8L8 17Q0 20-8 17L-4 8Q-6-4 0-9Z", colour)
    return wing + place(wing, wide=-1) + body + path("M-4-5Q-4-14 2-13L7-10L3-9L4-5Z", head)


def cloud(colour: str = WHITE) -> str:
    return path("M-34 0A9 9 0 0 1-27-15A14 14 0 0 1-4-24A15 15 0 0 1 21-16A9 9 0 0 1 33 0Z", colour)


def sun(colour: str) -> str:
    return faint(circle(0, 0, 34, colour) + circle(0, 0, 27, colour), 0.25) + circle(0, 0, 20, colour)


def moon(colour: str = "#FBF0C4") -> str:
    return path("M4-20A20 20 0 1 0 19 8A17 17 0 0 1 4-20Z", colour)


def stars(spots: Iterable[Spot], colour: str = "#FBF0C4") -> str:
    arms = (lozenge(x, y, 1.6 * size, 2.6 * size) for x, y, size in spots)
    return path("".join(arms), colour)


def ripples(spots: Iterable[Spot], colour: str) -> str:
    return "".join(place(line("M-10 0Q-5 3 0 0Q5 3 10 0", colour, 1.5), *spot) for spot in spots)


def mountain(dark: str = "#8C4438", light: str = "#C4694E", snow: str = "#FFF6EA") -> str:
    return (
        path("M-80 0L-48-44L-38-40L-14-84L0-100L20-72L28-70L50-34L58-36L80 0Z", dark)
        + path("M-80 0L-48-44L-38-40L-14-84L0-100L4-70L-6-52L8-30L-2 0Z", light)
        + path("M-25-64L-14-84L0-100L20-72L28-70L33-61L20-64L14-55L4-68L-6-56L-13-68Z", snow)
        + faint(path("M0-100L20-72L28-70L33-61L20-64L14-55L4-68Z", dark), 0.25)
    )


def swell(x: float, level: float, height: float, length: float, start: float) -> float:
    """The y of rolling ground at x, which rises and falls by `height` about `level` once in `length`."""
    return level - height * math.cos(math.tau * (x - start) / length)
