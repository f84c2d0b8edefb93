"""The app icon: two cards, with a golf flag on the front one."""

from tools.art.palette import DEEP_GOLD, EDGE, GOLD, INK, IVORY
from tools.art.pips import pip
from tools.art.svg import box, circle, document, fade, line, path, place


def icon() -> str:
    blank = box(-63, -86, 126, 175, 16, "#0C3B26") + box(-60, -84, 120, 168, 13, IVORY, EDGE, 1.5)
    green = (
        path("M-51 42Q0 18 51 40V68Q51 75 44 75H-44Q-51 75-51 68Z", "#3F9F5C")
        + place(circle(0, 0, 16, "#0C3B26"), -18, 51, 0.38, wide=2.7)
        + path("M-17-67C4-69 22-48 48-42C26-30 6-14-17-14Z", INK["H"])
        + line("M-18 49V-67", INK["S"], 8)
        + circle(-18, -69, 7, GOLD, DEEP_GOLD)
        + circle(23, 53, 10, IVORY)
    )
    return document(
        256,
        256,
        fade("felt", 8, 248, "#2F955E", "#17603A"),
        box(8, 8, 240, 240, 52, "url(#felt)"),
        box(16, 16, 224, 224, 44, "none", GOLD, 2.5),
        place(blank + pip("S", -30, -50, 42), 100, 128, 0.92, -15),
        place(blank + green, 150, 130, 0.98, 8),
    )
