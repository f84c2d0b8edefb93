"""Draws the suits' marks, and lays them out on the number cards."""

from tools.art.palette import INK
from tools.art.svg import path, place

STAR = "M0-50L14-16L51-13L23 11L32 47L0 28L-32 47L-23 11L-51-13L-14-16Z"

# Each is 100 tall about the origin. A joker's mark is a star.
OUTLINES = {
    "H": "M0 49C-12 27-47 7-47-21C-47-37-37-47-24-47C-12-47-3-39 0-27"
    "C3-39 12-47 24-47C37-47 47-37 47-21C47 7 12 27 0 49Z",
    "D": "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
    "S": "M0-51C12-30 45-13 45 11C45 24 36 32 25 32C16 32 8 27 4 20C5 34 9 43 18 50H-18"
    "C-9 43-5 34-4 20C-8 27-16 32-25 32C-36 32-45 24-45 11C-45-13-12-30 0-51Z",
    "C": "M0-50C13-50 22-40 22-28C22-20 18-14 12-8C17-11 22-12 27-12C40-12 49-2 49 10S40 33 27 33"
    "C17 33 9 27 4 18C5 33 9 43 18 50H-18C-9 43-5 33-4 18C-9 27-17 33-27 33C-40 33-49 22-49 10"
    "S-40-12-27-12C-22-12-17-11-12-8C-18-14-22-20-22-28C-22-40-13-50 0-50Z",
    "R": STAR,
    "B": STAR,
}

LEFT, MIDDLE, RIGHT = 87, 125, 163
TOP, CENTRE, BOTTOM = 70, 175, 280


def pairs(*rows: int) -> list[tuple[int, int]]:
    return [(x, y) for y in rows for x in (LEFT, RIGHT)]


def singles(*rows: int) -> list[tuple[int, int]]:
    return [(MIDDLE, y) for y in rows]


LAYOUTS = {
    "2": singles(TOP, BOTTOM),
    "3": singles(TOP, CENTRE, BOTTOM),
    "4": pairs(TOP, BOTTOM),
    "5": pairs(TOP, BOTTOM) + singles(CENTRE),
    "6": pairs(TOP, CENTRE, BOTTOM),
    "7": pairs(TOP, CENTRE, BOTTOM) + singles(122),
    "8": pairs(TOP, CENTRE, BOTTOM) + singles(122, 228),
    "9": pairs(70, 140, 210, 280) + singles(CENTRE),
    "T": pairs(70, 140, 210, 280) + singles(105, 245),
}


def pip(suit: str, x: float, y: float, size: float, fill: str = "", turn: float = 0) -> str:
    """A suit's mark, `size` tall and centred on (x, y)."""
    return place(path(OUTLINES[suit], fill or INK[suit]), x, y, size / 100, turn)


def layout(rank: str, suit: str) -> str:
    """All the pips in the middle of a number card."""
    size = 66 if rank in "23" else 44 if rank in "9T" else 49
    # With no middle pips to make room for, the columns draw in, clear of the index.
    spread = 0.9 if rank in "456" else 1
    return "\n".join(
        pip(suit, MIDDLE + (x - MIDDLE) * spread, y, size, turn=180 if y > CENTRE else 0)
        for x, y in LAYOUTS[rank]
    )
