"""Draws what people have built on the courses. Each has its foot at the origin, and is about 100 tall."""

from tools.art.nature import BARK, shadow
from tools.art.palette import CREAM, GOLD, WHITE
from tools.art.svg import around, beads, box, circle, faint, line, mirrored, oval, path, place

_ROOF, _LAMP = "#B9483A", "#FFE38A"


def flag(colour: str) -> str:
    """A golf flag in its hole, 40 tall."""
    pennant = path("M0-40L20-33L0-26Z", colour, WHITE, 0.8)
    return path(oval(0, 0, 4.5, 1.7), "#24402C") + pennant + line("M0 0V-40", WHITE, 1.8)


def green(colour: str, turf: str = "#A9D873", fringe: str = "#7DB95A") -> str:
    """A putting green, with a flag of this colour and a ball."""
    ground = path(oval(0, 0, 34, 11), fringe) + path(oval(0, -0.5, 29, 8.4), turf)
    return ground + place(flag(colour), 4) + circle(-12, 1, 2.2, WHITE)


def windmill() -> str:
    sail = box(1, -42, 11, 32, 1, WHITE, BARK, 1) + line("M0 0V-42M1-34H12M1-26H12M1-18H12", BARK, 1.2)
    return (
        shadow(26)
        + path("M-19 0L-12-58H12L19 0Z", CREAM)
        + path("M6 0L4-58H12L19 0Z", "#DCC9A0")
        + path("M-15-57Q-13-74 0-77Q13-74 15-57Z", _ROOF)
        + path("M-6 0V-11A5 5 0 0 1 4-11V0Z", BARK)
        + place(around(sail, 4), 0, -61, turn=32)
        + circle(0, -61, 3.2, BARK)
    )


def fence(colour: str = CREAM) -> str:
    return line("M-24 0V-15M-8 0V-15M8 0V-15M24 0V-15M-29-11H29M-29-5H29", colour, 2.2)


def basket() -> str:
    apples = beads([(-9, -16), (0, -17), (9, -16)], 4.5, "#D63F2E") + beads(
        [(-4, -22), (5, -22)], 4.4, "#E85A3A"
    )
    weave = line("M-13-9H13M-12-4H12", BARK, 0.9)
    return shadow(15) + apples + path("M-16-15H16L12 0H-12Z", "#C8934E") + weave


def sailboat() -> str:
    return (
        faint(path(oval(0, 1, 36, 3.5), WHITE), 0.4)
        + line("M0-10V-78", BARK, 2)
        + path("M-3-76Q-14-40-32-16H-3Z", WHITE)
        + path("M3-68Q26-46 27-16H3Z", "#F6D982")
        + path("M0-78L13-81L0-85Z", _ROOF)
        + path("M-34-12H36Q30 0 20 1H-22Q-31-2-34-12Z", _ROOF)
    )


def castle() -> str:
    stone, shade, slate, dark = "#E4DCE6", "#BDB0CB", "#6B479F", "#43305F"
    tower = (
        path("M30 0V-52H50V0Z", stone)
        + path("M43 0V-52H50V0Z", shade)
        + path("M26-51L40-80L54-51Z", slate)
        + line("M39-40V-34M39-22V-17", dark, 3.4)
    )
    return (
        shadow(58)
        + path("M-14-30V-72H14V-30Z", stone)
        + path("M6-30V-72H14V-30Z", shade)
        + line("M0-100V-114", dark, 1.2)
        + path("M0-114L15-110L0-106Z", GOLD)
        + path("M-18-71L0-102L18-71Z", slate)
        + line("M-1-60V-52", dark, 5)
        + path("M-32 0V-38H-24V-33H-17V-38H-10V-33H-4V-38H4V-33H10V-38H17V-33H24V-38H32V0Z", "#D2C7DA")
        + mirrored(tower)
        + path("M-9 0V-14A9 9 0 0 1 9-14V0Z", dark)
    )


def lighthouse(beam: float = 70) -> str:
    """A lighthouse whose light reaches `beam` to each side."""
    light = mirrored(
        path(f"M0-79L{beam} {-79 - beam / 6:.1f}Q{beam + 4} -79 {beam} {-79 + beam / 6:.1f}Z", _LAMP)
    )
    return (
        faint(light + circle(0, -79, 15, _LAMP), 0.3)
        + path("M-15 0L-9-70H9L15 0Z", "#F3EFE6")
        + path("M-13.8-14L-12.6-28H12.6L13.8-14ZM-11.4-42L-10.2-56H10.2L11.4-42Z", _ROOF)
        + faint(path("M5 0L3-70H9L15 0Z", "#1B2547"), 0.25)
        + box(-7, -86, 14, 14, 1, _LAMP)
        + box(-13, -73, 26, 4, 1, "#39404F")
        + path("M-11-85L0-97L11-85Z", _ROOF)
        + path("M-4 0V-7A3.5 3.5 0 0 1 3-7V0Z", "#39404F")
    )
