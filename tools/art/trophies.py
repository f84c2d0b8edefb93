"""Draws each course's trophy on a plinth with its host's colour. They grow grander along the Tour.

A trophy is drawn about x = 0, and stands on y = 0.
"""

import re

from golfcards.core.club import member_at
from tools.art import nature
from tools.art.awards import BRONZE, GOLDEN, SILVERY, Metal
from tools.art.botany import LEAF_CURVES, lobe, wreath
from tools.art.palette import WHITE
from tools.art.svg import (
    around,
    beads,
    box,
    circle,
    document,
    faint,
    line,
    mirrored,
    oval,
    path,
    place,
    sweep,
)

_UNWON = "#A39B84"


def _cast(data: str, metal: Metal) -> str:
    return path(data, f"url(#m{metal.body[1:]})", metal.edge, 1.6)


def _wire(data: str, metal: Metal, width: float = 4.5) -> str:
    return line(data, metal.edge, width + 3) + line(data, metal.body, width)


def _stem(metal: Metal, height: float) -> str:
    foot = f"M-25 0Q-25-7-12-9Q-4-12-4-{height}H4Q4-12 12-9Q25-7 25 0Z"
    return _cast(foot, metal) + _cast(oval(0, 5 - height, 9, 3.6), metal)


def _gleam(data: str) -> str:
    return faint(line(data, WHITE, 3.2), 0.75)


def _daisy_cup() -> str:
    daisy = around(path(oval(0, -9, 3.2, 6.4), WHITE, BRONZE.edge, 0.6), 9) + circle(0, 0, 4.8, GOLDEN.body)
    return (
        mirrored(_wire("M32-88C60-94 58-58 24-52", BRONZE))
        + _stem(BRONZE, 32)
        + _cast("M-36-98H36C37-52 22-32 0-32S-37-52-36-98Z", BRONZE)
        + _cast("M-39-104H39V-97H-39Z", BRONZE)
        + _gleam("M-28-88Q-27-66-21-54")
        + place(daisy, 0, -68, 1.15)
    )


def _apple() -> str:
    return (
        _stem(BRONZE, 28)
        + _wire("M0-96Q0-112 7-122", BRONZE, 3)
        + path(lobe(LEAF_CURVES, 4 - 108j, 1.7, -22), "#6FA548", "#35592A", 1.6)
        + _cast(
            "M0-97C22-114 48-98 45-68C43-42 24-22 9-28Q0-31-9-28C-24-22-43-42-45-68C-48-98-22-114 0-97Z",
            BRONZE,
        )
        + _gleam("M-22-92Q-36-86-35-66")
    )


def _yacht() -> str:
    return (
        _stem(SILVERY, 24)
        + _wire("M0-36V-140", SILVERY, 2)
        + path("M2-142L22-137L2-131Z", "#3FA3A0", SILVERY.edge, 1.2)
        + _cast("M-5-132Q-20-84-50-50H-5Z", SILVERY)
        + _cast("M5-124Q44-92 44-50Q24-58 5-50Z", SILVERY)
        + path("M-30-76H-5V-66H-37Z", "#3FA3A0")
        + _cast("M-52-43H56Q46-23 28-22H-32Q-48-26-52-43Z", SILVERY)
        + beads([(-20, -33), (0, -33), (20, -33)], 3, "#3FA3A0")
    )


def _salver() -> str:
    rays = around(path("M-4-23L0-37L4-23Z", GOLDEN.body), 12)
    scallops = around(circle(0, -53, 9, SILVERY.body, SILVERY.edge, 1.6), 20)
    plate = scallops + _cast(oval(0, 0, 54, 54), SILVERY) + circle(0, 0, 41, "#D4698F", SILVERY.edge, 1.4)
    return _stem(SILVERY, 22) + place(plate + rays + _cast(oval(0, 0, 19, 19), GOLDEN), 0, -78)


def _songbird() -> str:
    leaves = "".join(
        lobe(LEAF_CURVES, x - 44j, 1, turn) for x, turn in ((-34, 200), (-26, 130), (34, -30), (26, 40))
    )
    return (
        _stem(SILVERY, 42)
        + _cast(leaves, SILVERY)
        + _wire("M-36-45Q0-39 36-45", SILVERY, 4)
        + _wire("M-2-44V-62M12-44V-62", GOLDEN, 1.6)
        + _cast("M42-126L62-119L42-112Z", GOLDEN)
        + _cast("M-66-74L-28-90Q-6-100 2-118C8-148 48-144 45-116C50-74 20-52-16-66L-60-58Z", SILVERY)
        + path("M-40-76Q-16-108 8-102Q16-72-40-76Z", "#4A86CF", SILVERY.edge, 1.6)
        + line("M-22-81Q-8-84 0-94", WHITE, 1.4)
        + circle(30, -123, 3.2, "#33282B")
    )


def _tower() -> str:
    return (
        _wire("M0-120V-152", GOLDEN, 1.2)
        + path("M2-153L32-145L2-136Z", "#8A62B8", GOLDEN.edge, 1.2)
        + _cast("M-29-14L-23-92H23L29-14Z", GOLDEN)
        + _cast("M-23-88L-37-100V-126H-22V-115H-8V-126H8V-115H22V-126H37V-100L23-88Z", GOLDEN)
        + _cast("M-38 0V-8L-31-16H31L38-8V0Z", GOLDEN)
        + line("M-36-100H36M-24-78H-10M10-52H26M-26-46H-14M12-80H23", GOLDEN.shade, 1.4)
        + path(
            "M-11-16V-32A11 11 0 0 1 11-32V-16ZM-5-58V-71A5 5 0 0 1 5-71V-58Z", "#6B479F", GOLDEN.edge, 1.4
        )
    )


def _winged_cup() -> str:
    wing = _cast(
        "M20-62C52-62 62-80 62-88L54-86Q70-98 71-114L62-108Q76-126 73-148C58-126 40-124 24-108Z", GOLDEN
    ) + line("M32-96Q50-100 62-108M30-80Q44-80 54-86", GOLDEN.edge, 1.2)
    return (
        mirrored(wing)
        + _stem(GOLDEN, 40)
        + _cast("M-31-122H31C26-104 36-52 0-40C-36-52-26-104-31-122Z", GOLDEN)
        + _cast("M-35-128H35V-121H-35Z", GOLDEN)
        + _gleam("M-21-112Q-22-80-17-66")
        + path("M0-104L13-86L0-66L-13-86Z", "#C4402F", GOLDEN.edge, 1.4)
        + path("M0-104L-13-86H0Z", "#F08A76")
    )


def _grand_cup() -> str:
    night = circle(0, 0, 18, "#1F2D52", GOLDEN.edge, 1.4) + place(nature.moon(), 0, 0, 0.58)
    return (
        mirrored(_wire("M38-100C78-124 80-66 44-56Q30-50 40-42", GOLDEN, 5))
        + _stem(GOLDEN, 32)
        + _cast("M-44-106H44C46-56 28-32 0-32S-46-56-44-106Z", GOLDEN)
        + _cast("M-40-111Q-32-126-8-129L-3-138H3L8-129Q32-126 40-111Z", GOLDEN)
        + _cast("M-48-112H48V-104H-48Z", GOLDEN)
        + _cast("M0-135Q-16-152-50-146Q-22-166 0-147Q22-166 50-146Q16-152 0-135Z", SILVERY)
        + _cast(oval(0, -144, 4.6, 7), SILVERY)
        + _gleam("M-36-96Q-35-76-30-64")
        + place(wreath(25, GOLDEN.edge, 0.36) + night, 0, -72)
    )


_FIGURES = (_daisy_cup, _apple, _yacht, _salver, _songbird, _tower, _winged_cup, _grand_cup)


def trophy(level: int, won: bool) -> str:
    """A course's trophy, or only its shape in grey."""
    plinth = (
        box(-36, 0, 72, 26, 2, "#4B2F22", "#2A1A13", 1.4)
        + box(-35.3, 6, 70.6, 14, 0, member_at(level).colour)
        + box(-17, 8, 34, 10, 2, GOLDEN.shine, GOLDEN.edge, 1)
        + box(-43, 25, 86, 9, 2.5, "#5E3B2A", "#2A1A13", 1.4)
    )
    body = place(_FIGURES[level - 1]() + plinth, 100, 164)
    if not won:
        return document(200, 200, re.sub(r"url\(#\w+\)|#\w{6}", _UNWON, body))
    metals = (
        sweep(f"m{each.body[1:]}", -50, 50, each.body, each.shine, each.body, each.shade, each.shade)
        for each in (GOLDEN, SILVERY, BRONZE)
        if f"#m{each.body[1:]}" in body
    )
    return document(200, 200, *metals, body)
