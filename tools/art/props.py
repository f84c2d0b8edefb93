"""Draws what the court figures hold. The hand grips at the origin, and nothing reaches above y = -90."""

from tools.art.botany import BLADE, floret
from tools.art.palette import BLUE, DEEP_GOLD, GOLD, GREEN, INK, LINE, ROSE, STEEL, WHITE
from tools.art.pips import pip
from tools.art.svg import around, box, circle, line, mirrored, path, place, shape


def staff(top: float, colour: str = GOLD) -> str:
    return box(-2.5, top, 5, 17 - top, 2, colour, LINE)


def sword(suit: str) -> str:
    return (
        shape("M-6-14V-73L0-86L6-73V-14Z", STEEL)
        + path("M0-15V-84L-5.3-73V-15Z", WHITE)
        + staff(-12)
        + shape("M-17-20Q0-13 17-20L18-14Q0-7-18-14Z", GOLD)
        + circle(0, -13, 3.6, INK[suit], LINE)
    )


def sceptre(suit: str) -> str:
    return (
        staff(-54)
        + shape("M-3-85H3V-80H8V-75H3V-68H-3V-75H-8V-80H-3Z", GOLD)
        + circle(0, -59, 12, INK[suit], LINE)
        + shape("M-12-61H-2.4V-71H2.4V-61H12V-56H-12Z", GOLD)
        + box(-6, -47, 12, 5, 2.5, GOLD, LINE)
    )


def axe(suit: str) -> str:
    return (
        shape("M0-68Q10-68 15-79C26-68 26-52 15-41Q10-53 0-53Z", STEEL)
        + line("M17-72Q23-60 17-48", WHITE, 2)
        + shape("M0-66L-13-60L0-55Z", STEEL)
        + staff(-72)
        + shape("M0-87L4.5-76L0-70L-4.5-76Z", GOLD)
        + circle(0, -60.5, 4, INK[suit], LINE)
    )


def trophy(suit: str) -> str:
    handle = "M12-64C27-70 25-48 9-45"
    return (
        mirrored(line(handle, LINE, 4.6) + line(handle, GOLD, 2.4))
        + staff(-36)
        + shape("M-15-70H15C15-50 12-40 3-34V-29H-3V-34C-12-40-15-50-15-70Z", GOLD)
        + shape("M-13-72Q0-85 13-72Z", GOLD)
        + circle(0, -81, 3, GOLD, LINE)
        + box(-17, -73, 34, 4.5, 2, DEEP_GOLD, LINE)
        + box(-7, -30, 14, 5, 2.5, DEEP_GOLD, LINE)
        + pip(suit, 0, -54, 16)
    )


def stem() -> str:
    blade = path(BLADE, GREEN, LINE, 1)
    return (
        line("M0 15V-54", LINE, 4.4)
        + line("M0 15V-54", GREEN, 2.4)
        + place(blade, 0, -28, 1.05, -42)
        + place(blade, 0, -35, 0.85, -145)
    )


def rose(suit: str) -> str:
    bloom = place(floret(INK[suit], edge=LINE), scale=1.9) + place(
        floret(ROSE, edge=LINE), scale=1.15, turn=36
    )
    return stem() + place(bloom, 0, -64)


def tulip(suit: str) -> str:
    return (
        stem()
        + shape("M0-84Q12-72 0-52Q-12-72 0-84Z", GOLD)
        + shape("M0-48C16-48 17-64 14-79C2-74-6-62 0-48Z", INK[suit])
        + shape("M2-48C-16-46-17-64-14-79C-2-74 8-62 2-48Z", INK[suit])
        + line("M-10-70Q-11-58-5-53", GOLD)
    )


def daisy(suit: str) -> str:
    petals = around(path("M0-4C-7-14-4-20 0-20S7-14 0-4Z", WHITE, LINE, 0.9), 10)
    return stem() + place(petals + circle(0, 0, 6.5, GOLD, LINE), 0, -64)


def iris(suit: str) -> str:
    fall = shape("M0-52C2-68 16-74 20-62C22-55 17-49 13-50C15-58 7-60 0-50Z", BLUE)
    return (
        stem()
        + mirrored(fall)
        + shape("M0-86C13-74 8-62 0-50C-8-62-13-74 0-86Z", BLUE)
        + line("M0-75V-58", GOLD, 1.8)
        + box(-6, -53, 12, 5, 2.5, GOLD, LINE)
    )


def golf_club(suit: str) -> str:
    return (
        box(-1.8, -68, 3.6, 60, 1, STEEL, LINE)
        + staff(-22, DEEP_GOLD)
        + shape("M-2.4-56V-70Q-2-78 6-80L22-84Q28-84 27-77L24-65Q23-60 17-61L5-65Q2.4-64 2.4-56Z", STEEL)
        + line("M8-75L22-78.5M8-72L21.5-73M8-69L20-67", LINE, 0.8)
    )


def flag(suit: str) -> str:
    return (
        shape("M2-80C12-81 18-71 31-68C20-63 13-56 2-55Z", INK[suit])
        + staff(-82, WHITE)
        + path("M-2-52h4v8h-4zM-2-36h4v8h-4zM-2-20h4v8h-4z", INK[suit])
        + circle(0, -83, 3.6, GOLD, LINE)
        + circle(12, -68, 3.4, GOLD)
    )


def spear(suit: str) -> str:
    return (
        staff(-56, DEEP_GOLD)
        + shape("M0-87Q4-74 11-65L0-52L-11-65Q-4-74 0-87Z", STEEL)
        + path("M0-84V-53L-10-65Q-4-73 0-84Z", WHITE)
        + shape("M-3-50H3L8-35Q0-31-8-35Z", BLUE)
        + box(-6, -54, 12, 5, 2.5, GOLD, LINE)
    )


def arrow(suit: str) -> str:
    return (
        mirrored(shape("M0-46L9-38V-22L0-30Z", WHITE))
        + box(-1.8, -66, 3.6, 82, 1, GOLD, LINE)
        + shape("M0-86C4-76 12-68 12-58L0-64L-12-58C-12-68-4-76 0-86Z", GOLD)
        + circle(0, -70, 2.6, INK[suit])
    )


def wand(suit: str) -> str:
    return (
        line("M0-44C14-42 8-30 18-26", INK[suit], 2.4)
        + staff(-50, WHITE)
        + path("M-2-38l4-3v5l-4 3zM-2-28l4-3v5l-4 3zM-2-18l4-3v5l-4 3z", INK[suit])
        + pip(suit, 0, -57, 34, LINE)
        + pip(suit, 0, -56.8, 28.5, GOLD)
    )


PROPS = {
    "KS": sword, "KH": trophy, "KD": axe, "KC": sceptre,
    "QS": iris, "QH": rose, "QD": tulip, "QC": daisy,
    "JS": spear, "JH": arrow, "JD": flag, "JC": golf_club,
    "XR": wand, "XB": wand,
}  # fmt: skip


def held(rank: str, suit: str, skin: str) -> str:
    """The SVG of the object that a court card's figure holds, with a hand around it."""
    hand = (
        shape("M7-8L16-6L17 10L7 9Z", WHITE)
        + shape("M-5-7Q4-11 10-6V7Q3 11-5 9Q-10 8-8 4Q-11 1-8-1Q-10-6-5-7Z", skin)
        + line("M-8-1.5H0M-8 4H0", LINE, 0.8)
    )
    return PROPS[rank + suit](suit) + hand
