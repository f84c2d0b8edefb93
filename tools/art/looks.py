"""Draws the scenery of each course's look: a piece for each side of the window, and the ground between.

The game dims it. A table's bars cover the top 40 and the bottom 52 of a side, and cards take the middle.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from golfcards.core.club import member_at
from golfcards.table.paint.courses import GROUND_SIZE, SIDE_SIZE
from tools.art import landmarks, nature
from tools.art.botany import LEAF_CURVES, lobe
from tools.art.nature import BARK, scattered, several
from tools.art.svg import beads, document, faint, line, path, place

_GROUND = (
    "M0 14Q120-8 260 34Q380 66 520 58Q660 50 780 22Q900-6 1000 8V150H0Z",
    "M0 58Q140 40 300 72Q460 96 640 80Q840 44 1000 60V150H0Z",
)
_WATER = ("M0 30H1000V150H0Z", "M0 76Q125 68 250 76T500 76T750 76T1000 76V150H0Z")


class _Look(NamedTuple):
    left: str
    right: str
    outlines: tuple[str, str]  # of the far and the near ground
    colours: tuple[str, str]


def _clouds(*spots: nature.Spot) -> str:
    return faint(several(nature.cloud(), *spots), 0.55)


def _bough(leaf: str, fruit: str = "") -> str:
    """A branch that reaches in at the top left."""
    joints = (14 + 78j, 40 + 80j, 66 + 78j, 92 + 72j, 116 + 64j)
    leaves = [lobe(LEAF_CURVES, at, 1.25, lean) for at in joints for lean in (-62, 48)]
    apples = beads([(28, 98), (82, 94)], 8, fruit) if fruit else ""
    twig = line("M0 76Q70 88 124 60", BARK, 4)
    return twig + path("".join(leaves) + lobe(LEAF_CURVES, 124 + 60j, 1.2, -18), leaf) + apples


def _at_right(body: str) -> str:
    return place(body, SIDE_SIZE[0], wide=-1)


def _meadow(colour: str) -> _Look:
    left = (
        _clouds((60, 110, 1.3), (150, 76, 0.8), (24, 250, 0.7))
        + place(landmarks.windmill(), 66, 490, 1.6)
        + several(nature.daisy(), (16, 552, 1.4), (44, 556, 1.1), (110, 554, 1.2), (190, 556, 0.9))
    )
    right = (
        faint(place(nature.sun("#FFE58F"), 240, 100, 1.2), 0.8)
        + _clouds((270, 210, 0.9))
        + several(nature.tree(), (262, 480, 1.3))
        + several(nature.sheep(), (190, 500, 1.1), (130, 530, 0.9))
        + place(landmarks.green(colour), 236, 530, 1.2)
    )
    return _Look(left, right, _GROUND, ("#8CC463", "#62A856"))


def _orchard(colour: str) -> _Look:
    left = (
        _bough("#B4BC58", "#F0553E")
        + several(nature.apple_tree(), (140, 496, 0.9))
        + place(nature.autumn_tree(), 52, 520, 1.8)
        + place(landmarks.basket(), 112, 540, 1.2)
    )
    right = (
        _at_right(_bough("#F0AB3E", "#F0553E"))
        + several(nature.autumn_tree(), (176, 488, 0.8))
        + place(nature.apple_tree(), 256, 506, 1.6)
        + place(landmarks.green(colour), 170, 532, 1.1)
    )
    return _Look(left, right, _GROUND, ("#CDBF68", "#9BA848"))


def _lake(_colour: str) -> _Look:
    left = (
        _clouds((70, 104, 1.3), (20, 230, 0.7))
        + path("M0 446Q90 440 190 484H0Z", "#6FB585")
        + several(nature.pine("#3F8775", "#5AA98A"), (24, 462, 1.3), (70, 468, 0.95), (108, 474, 0.6))
        + nature.ripples([(130, 506, 1.3), (200, 530, 1.3)], "#FFFFFF")
        + several(nature.reeds("#2B6849"), (26, 560, 1.4), (66, 562, 1))
    )
    right = (
        _clouds((236, 96, 1.1), (150, 70, 0.6))
        + several(nature.gull(), (256, 220, 0.9), (224, 250, 0.6))
        + place(landmarks.sailboat(), 226, 512, 1.6)
        + nature.ripples([(120, 500, 1.2), (160, 536, 1.4), (270, 536, 1.2)], "#FFFFFF")
    )
    return _Look(left, right, _WATER, ("#6CCBD0", "#4AB0B8"))


def _dunes(colour: str) -> _Look:
    left = (
        several(nature.gull(), (60, 100, 1), (116, 76, 0.7))
        + several(nature.palm(), (44, 516, 2.1), (110, 506, 1.15))
        + several(nature.grass("#8A7038"), (20, 544, 1.2), (160, 540, 1))
    )
    right = (
        _clouds((240, 100, 1.2), (274, 220, 0.7))
        + place(nature.sun("#FFE9A8"), 226, 396, 1.7)
        + place(landmarks.green(colour), 220, 524, 1.3)
        + several(nature.grass("#8A7038"), (140, 540, 1), (286, 500, 0.9))
    )
    return _Look(left, right, _GROUND, ("#F0A98A", "#FADBA3"))


def _wood(colour: str) -> _Look:
    far, near = nature.pine("#6FAFC4", "#8CC6D2"), nature.pine("#3A8A72", "#55AD86")
    left = (
        _bough("#6FC49A")
        + place(nature.songbird("#8FC0FF", "#4A86CF"), 54, 80, 0.85)
        + several(far, (96, 486, 1.3), (150, 496, 0.8))
        + place(near, 34, 516, 2.3)
        + several(nature.bluebell(), (96, 552, 1.2), (132, 554, 1), (170, 556, 0.8))
    )
    right = (
        _at_right(_bough("#6FC49A"))
        + several(far, (206, 480, 1.4), (150, 490, 0.7))
        + place(near, 270, 512, 2.1)
        + place(landmarks.green(colour), 150, 530, 1)
        + several(nature.toadstool(), (222, 542, 1.3), (246, 546, 0.8))
    )
    return _Look(left, right, _GROUND, ("#5FAA88", "#3F8A70"))


def _castle(colour: str) -> _Look:
    left = (
        _clouds((66, 104, 1.3), (20, 240, 0.7))
        + place(landmarks.castle(), 82, 496, 1.4)
        + several(nature.heather(), (20, 550, 1.3), (60, 554, 1.1), (150, 552, 1.2))
    )
    right = (
        _clouds((240, 90, 1), (268, 200, 0.8))
        + several(nature.tree("#8A62B8", "#B48FDC"), (262, 482, 1.3), (198, 484, 0.7))
        + place(landmarks.green(colour), 200, 526, 1.2)
        + several(nature.heather(), (280, 548, 1.3), (124, 552, 1))
    )
    return _Look(left, right, _GROUND, ("#B49BD8", "#7FA878"))


def _peak(colour: str) -> _Look:
    left = (
        _clouds((56, 110, 1.1))
        + place(nature.mountain("#C98672", "#E8AB90"), 150, 520, 1.05)
        + place(nature.mountain("#B55C48", "#EE8C68"), 44, 520, 1.9)
        + path("M0 508Q140 496 290 530Q150 548 0 548Z", "#6E8F56")
        + several(nature.pine("#2F6A52", "#458C66"), (22, 540, 0.8), (60, 546, 0.55), (200, 536, 0.45))
    )
    right = (
        place(nature.eagle("#FFD9B8"), 236, 110, 1, -12)
        + place(nature.mountain("#B55C48", "#EE8C68"), 262, 520, 1.45)
        + path("M300 506Q160 498 40 530Q150 548 300 548Z", "#6E8F56")
        + place(landmarks.green(colour), 190, 530, 1)
        + several(nature.pine("#2F6A52", "#458C66"), (276, 544, 0.7))
    )
    return _Look(left, right, _GROUND, ("#C98672", "#6E8F56"))


def _cape(colour: str) -> _Look:
    sky = nature.stars([*scattered(10, 6, 46, 294, 130)], "#FFFFFF")
    left = (
        sky
        + nature.stars(scattered(5, 6, 150, 70, 300), "#FFFFFF")
        + path("M0 462H128L138 490L130 510L156 540L170 600H0Z", "#69738F")
        + path("M100 466H128L138 490L130 510L156 540L170 600H124L126 540L104 508L112 488Z", "#97A2C0")
        + path("M0 450Q70 440 132 460Q124 474 96 472Q50 468 0 476Z", "#5FA88C")
        + place(landmarks.lighthouse(110), 52, 460, 1.5)
        + place(landmarks.flag(colour), 106, 462, 0.8)
    )
    right = (
        _at_right(sky)
        + nature.stars(scattered(6, 220, 170, 296, 420), "#FFFFFF")
        + place(nature.moon("#FFFFF0"), 244, 112, 1.4)
        + place(nature.gull(), 230, 420, 1.4, -8)
        + line("M220 490H268M230 502H260M216 515H264M232 530H256", "#FBF0C4", 3)
    )
    return _Look(left, right, _WATER, ("#5578C0", "#3F5FA5"))


_LOOKS: tuple[Callable[[str], _Look], ...] = (_meadow, _orchard, _lake, _dunes, _wood, _castle, _peak, _cape)


def _lifted(body: str) -> str:
    """The elements with their middle tones made lighter, so that they keep their colour when dimmed."""

    def lift(colour: re.Match[str]) -> str:
        return (
            "#" + bytes(round(255 * (each / 255) ** 0.6) for each in bytes.fromhex(colour[1])).hex().upper()
        )

    return re.sub(r"#(\w{6})", lift, body)


def scenery(level: int) -> dict[str, str]:
    """The pieces of a course's look, by name."""
    look = _LOOKS[level - 1](member_at(level).colour)
    return {
        "left": document(*SIDE_SIZE, _lifted(look.left)),
        "right": document(*SIDE_SIZE, _lifted(look.right)),
        "ground": document(*GROUND_SIZE, _lifted("".join(map(path, look.outlines, look.colours)))),
    }
