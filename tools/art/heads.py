"""Draws the courts' and jokers' heads, about x = 0, from the crown at y = 12 to the collar at y = 125."""

from typing import NamedTuple

from golfcards.core.club import Mood
from tools.art.expressions import EYES, MOUTHS
from tools.art.headwear import headwear
from tools.art.palette import GOLD, INK, LINE, LIP, WHITE
from tools.art.svg import beads, circle, line, mirrored, path, place, shape


class Skin(NamedTuple):
    base: str
    shade: str
    cheek: str


class Hair(NamedTuple):
    base: str
    strand: str


FAIR = Skin("#FBE0C4", "#EEC29F", "#F6BBA6")
WARM = Skin("#F0C79E", "#DDA97C", "#ECAA8B")
TAN = Skin("#D9A273", "#C08657", "#D68C68")
SILVER = Hair("#E9E7E2", "#9A9BA3")
BLOND = Hair("#EDC46B", "#B5842A")
AUBURN = Hair("#B45A2D", "#74341A")
BROWN = Hair("#7A4E31", "#B58555")
RAVEN = Hair("#3A3544", "#7C7892")

CAST = {
    "KS": (FAIR, SILVER), "KH": (FAIR, AUBURN), "KD": (TAN, SILVER), "KC": (WARM, BROWN),
    "QS": (FAIR, RAVEN), "QH": (FAIR, BLOND), "QD": (WARM, AUBURN), "QC": (TAN, RAVEN),
    "JS": (WARM, BROWN), "JH": (WARM, RAVEN), "JD": (FAIR, BLOND), "JC": (FAIR, AUBURN),
    "XR": (FAIR, AUBURN), "XB": (WARM, BROWN),
}  # fmt: skip

# The features sit this far off centre, which turns the head towards what the figure holds.
GLANCE = 2.2


def skin_of(rank: str, suit: str) -> Skin:
    return CAST[rank + suit][0]


def face(rank: str, skin: Skin, mood: Mood = Mood.CALM) -> str:
    jaw = (
        "M-21 54V80C-21 96-8 108 1 108S21 96 21 80V54Z"
        if rank == "Q"
        else "M-22 54V84C-22 99-9 110 1 110S22 99 22 84V54Z"
    )
    neck = "M-10 100V118H10V100Z" if rank == "X" else "M-10 100V116L-22 122L0 140L22 122L10 116V100Z"
    eye = path("M4.5 77.5Q9.5 72.5 15 77Q10 80.8 4.5 77.5Z", WHITE)
    lid = line("M4.5 77.3Q9.5 72 15 76.8" + ("l1.8-1.4" if rank == "Q" else ""), LINE, 1.4)
    brow = {
        "K": line("M4 70.5Q10 66.5 16.5 69.5", LINE, 2),
        "Q": line("M4.5 70Q10 66 16 69.5", LINE, 1),
        "J": line("M4 69.5Q10 66.8 16 69.5", LINE, 1.5),
        "X": line("M5 69Q11 63.5 16.5 70", LINE, 1.4),
    }[rank]
    mouth = {
        "K": "",
        "Q": path("M-6 95.5Q-2.5 92.5 0 94.2Q2.5 92.5 6 95.5Q0 102.5-6 95.5Z", LIP)
        + line("M-6 95.5Q0 97.6 6 95.5", LINE, 0.7),
        "J": path("M-4 98.5Q0 103 4 98.5Z", LIP) + line("M-6.5 97Q0 100 6.5 96.6", LINE, 1.1),
        "X": path("M-9 94.5Q0 98 9 94.5Q6 102 0 102T-9 94.5Z", LIP, LINE, 1)
        + line("M-11 95Q-10 93-8 93M11 95Q10 93 8 93", LINE, 0.9),
    }[rank]
    cheek, nose = circle(12.5, 88, 4.6, skin.cheek), line("M1.5 77Q2 83 4.4 87.6Q2 90.6-1.8 89.2", LINE, 1)
    if mood is Mood.CALM:
        pupils = circle(-9, 76.7, 2.5, LINE) + circle(10.6, 76.7, 2.5, LINE)
        features = mirrored(cheek + eye + brow) + pupils + mirrored(lid) + nose + mouth
    else:
        features = mirrored(cheek) + EYES[mood] + nose + MOUTHS[mood]
    return (
        shape(neck, skin.base)
        + path("M-9.4 100V111Q0 117 9.4 111V100Z", skin.shade)
        + shape(jaw, skin.base)
        + place(features, GLANCE)
    )


BEARDS = {
    "S": "C22 108 12 124 1 138C-10 124-22 108-22 82",
    "H": "C26 102 22 114 14 118Q11 127 1 128Q-9 127-12 118C-22 114-26 102-22 82",
    "D": "C24 104 20 122 11 134L1 124L-9 134C-19 122-24 104-22 82",
    "C": "C25 100 22 116 17 126Q1 132-15 126C-21 116-25 100-22 82",
}


def king(suit: str, skin: Skin, hair: Hair, mood: Mood = Mood.CALM) -> str:
    locks = shape("M18 56H27C35 68 30 78 35 88C43 100 37 114 26 112L14 104Z", hair.base) + line(
        "M26 66C29 76 25 84 30 93C35 101 33 107 28 106", hair.strand
    )
    beard = shape(f"M-22 82Q-17 96 1 94Q18 96 22 82{BEARDS[suit]}Z", hair.base)
    strands = line(
        "M1 108V120M-6 107Q-7 114-4 120M8 107Q9 114 6 120M-14 104Q-14 111-11 115M16 104Q15 111 13 115",
        hair.strand,
    )
    moustache = shape("M0 92.5C5 88.5 10 96 18 92.5C16 101 6 101 0 96Z", hair.base)
    lips = path("M-5.5 96H5.5V99.6Q0 102.6-5.5 99.6Z", LIP) + mirrored(moustache)
    if mood is not Mood.CALM:
        lips = mirrored(moustache) + place(MOUTHS[mood], 0, 3.5)
    return mirrored(locks) + face("K", skin, mood) + beard + strands + place(lips, GLANCE)


def queen(suit: str, skin: Skin, hair: Hair, mood: Mood = Mood.CALM) -> str:
    if suit in "HS":
        back = shape("M0 46H20C36 54 33 74 37 86C45 100 36 106 41 116C43 128 26 132 18 122L0 110Z", hair.base)
        back += line("M28 68C29 82 34 88 34 98S31 112 35 120M24 94C29 104 22 112 28 122", hair.strand)
    else:
        back = shape("M0 44H22C38 58 40 92 48 120Q24 126 0 116Z", WHITE)
        back += line("M33 96Q35 108 39 118M25 104L28 119", GOLD)
        back += shape("M16 50C34 52 38 72 35 86C33 98 22 100 16 94Z", hair.base)
        back += line("M23 70L33 80M22 80L31 90M33 70L22 81M34 80L24 92", GOLD, 1)
    fringe = shape("M0 50H22Q29 64 22 82C19 68 8 67 0 56Z", hair.base) + line(
        "M7 57Q18 62 22 70", hair.strand
    )
    earring = circle(21.5, 91, 2, GOLD, LINE, 0.7) + circle(21.5, 96.5, 3, WHITE, LINE, 0.7)
    pearls = beads([(x, 123 - x * x / 22) for x in (-11, -8, -4.4, 4.4, 8, 11)], 1.9, WHITE)
    return (
        mirrored(back)
        + face("Q", skin, mood)
        + mirrored(fringe + earring)
        + pearls
        + circle(0, 125, 3.4, INK[suit], GOLD)
    )


def jack(suit: str, skin: Skin, hair: Hair, mood: Mood = Mood.CALM) -> str:
    if suit in "DS":
        back = shape("M14 56H26C32 68 29 82 34 91C38 102 26 107 14 101Z", hair.base)
        back += line("M26 68C27 80 26 86 29 93Q31 99 25 99", hair.strand)
    else:
        back = shape("M14 56H27Q35 62 31 70Q38 77 32 84Q36 94 27 97Q22 103 14 98Z", hair.base)
        back += line("M26 66Q30 69 26 73M27 78Q31 82 26 85M26 89Q27 93 22 94", hair.strand)
    fringe = shape("M-23 56H23V72Q18 67 17 61Q4 66-8 61Q-16 63-23 74Z", hair.base)
    moustache = path("M0 92.5C4 90.5 8 95 14 91.5C11 98 4 96.5 0 94.6Z", hair.base) if suit in "SH" else ""
    collar = shape("M0 121L11 110L25 117L13 131Z", WHITE)
    return (
        mirrored(back)
        + face("J", skin, mood)
        + fringe
        + place(mirrored(moustache), GLANCE)
        + mirrored(collar)
    )


def jester(suit: str, skin: Skin, hair: Hair) -> str:
    tuft = shape("M18 58H26L33 74L28 73L31 86L20 82Z", hair.base) + circle(22, 83, 5, skin.base, LINE)
    ruff = "".join(circle(x, 121 - x * x / 75, 7, WHITE, LINE) for x in (-24, 24, -16.5, 16.5, -8.5, 8.5, 0))
    return mirrored(tuft) + face("X", skin) + ruff


def head(rank: str, suit: str) -> str:
    draw = jester if rank == "X" else {"K": king, "Q": queen, "J": jack}[rank]
    return draw(suit, *CAST[rank + suit]) + headwear(rank, suit)
