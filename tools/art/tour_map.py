"""Draws the Tour's map: one country, from a meadow by day to a cape by night, with a path through it.

The game puts a marker on each place and its name below, so the landmarks stand to the side.
"""

from golfcards.table.paint.courses import MAP_SIZE, PLACES
from tools.art import landmarks, nature
from tools.art.nature import scattered, several
from tools.art.svg import box, document, fade, faint, line, number, oval, path, place, sweep

_WIDTH, _HEIGHT = MAP_SIZE
_STOPS = [complex(each.on_map[0] * _WIDTH, each.on_map[1] * _HEIGHT) for each in PLACES]
# The path's heading as it passes each place.
_HEADINGS = (110 + 70j, 110 + 50j, 110 + 60j, 150 - 30j, -150 - 20j, -110 - 50j, -100 - 50j, -90 - 40j)


def _sky() -> str:
    return (
        sweep("sky", 0, _WIDTH, "#141D40", "#2B3768", "#D9806A", "#B79AD0", "#8DC1EC", "#9FD3F0")
        + box(0, 0, _WIDTH, 200, 0, "url(#sky)")
        + nature.stars(scattered(26, 8, 8, 290, 100))
        + place(nature.moon(), 180, 48, 0.9)
        + place(nature.sun("#FFE58F"), 930, 44, 0.9)
        + several(nature.cloud(), (800, 52, 0.9), (880, 74, 0.6))
        + several(nature.cloud("#FBE6EA"), (610, 48, 0.8), (530, 80, 0.5))
        + sweep("sea", 0, 400, "#182B55", "#2F5C8E")
        + box(0, 118, 400, 230, 0, "url(#sea)")
        + faint(line("M164 125H196M171 133H190", "#FBF0C4", 2), 0.7)
        + nature.ripples([(22, 262, 1), (236, 132, 0.8)], "#8FB0D8")
    )


def _land() -> str:
    return (
        path("M470 160Q560 92 650 120Q730 88 820 116Q920 92 1000 108V220H470Z", "#8FA9B4")
        + several(nature.mountain("#B9776A", "#D4957E"), (350, 172, 0.85), (530, 170, 0.85))
        + place(nature.mountain(), 440, 166, 1.4)
        + path("M30 178L24 214L38 228L36 246L84 258L100 280L140 282L160 310L300 310V180Z", "#39404F")
        + path("M54 200L50 232L62 252L84 258L76 226ZM112 240L108 281L140 282L132 250Z", "#566079")
        + sweep("upland", 0, _WIDTH, "#2F5F56", "#47775B", "#86904F", "#7F9A68", "#4F9470", "#3F8565")
        + path(
            "M30 178Q50 150 150 152Q240 156 300 150Q420 140 560 148Q700 122 820 140Q920 128 1000 136V360H200"
            "Q190 280 150 252Q96 244 78 216Q34 208 30 178Z",
            "url(#upland)",
        )
        + path("M226 162Q290 126 350 152Q410 136 470 154Q530 132 610 152Q430 190 226 162Z", "#5F7F4E")
        + path("M612 172Q700 136 792 172Q700 186 612 172Z", "#8DAE72")
        + fade("heath", 200, 300, "#9C7FC0", "#74639C")
        + path("M500 296Q520 232 590 226Q650 214 700 228Q770 222 800 296Z", "url(#heath)")
        + faint(path("M180 300Q300 226 400 244Q470 244 520 300Z", "#2F5F46"), 0.25)
        + sweep("lowland", 0, _WIDTH, "#8CC463", "#93C360", "#B4BC58", "#86BC68", "#86BC68", "#86BC68")
        + path("M0 316Q90 290 200 296Q330 270 460 290Q600 270 740 286T1000 286V500H0Z", "url(#lowland)")
        + faint(path("M0 440Q140 410 280 452Q420 480 560 462T1000 470V500H0Z", "#3F8447"), 0.3)
        + fade("sand", 290, 500, "#F0B78C", "#FADBA3")
        + path("M1000 284Q900 276 830 298Q760 316 770 370Q780 430 720 500H1000Z", "url(#sand)")
        + path("M790 352Q850 300 910 328Q960 300 1000 312V340Q900 330 790 352Z", "#E39A7B")
        + path("M760 492Q850 440 920 470Q960 446 1000 450V500H756Z", "#F0BE86")
    )


def _lake() -> str:
    shore = (
        "M520 330Q560 300 640 306Q730 304 748 340Q760 380 712 384"
        "Q670 380 650 366Q600 350 560 362Q510 360 520 330Z"
    )
    river = "M492 160Q474 200 498 240T548 320"
    outflow = "M716 370Q730 420 690 450T672 500"
    return (
        line(river, "#CFE6C0", 13)
        + line(outflow, "#CFE6C0", 22)
        + path(shore, "#4FB3B2", "#CFE6C0", 6)
        + line(river, "#4FB3B2", 8)
        + line(outflow, "#4FB3B2", 16)
        + nature.ripples([(560, 334, 1), (640, 322, 0.9), (722, 362, 0.8)], "#D5F3EC")
    )


def _bridge(x: float, y: float, turn: float) -> str:
    posts = "".join(f"M{at}-15V15" for at in (-18, -6, 6, 18))
    return place(line("M-20-11H20M-20 11H20", "#8A5A3C", 4) + line(posts, nature.BARK, 3), x, y, turn=turn)


def _path() -> str:
    def pair(point: complex) -> str:
        return f"{number(point.real)} {number(point.imag)}"

    data = f"M0 404Q60 340 {pair(_STOPS[0])}"
    for at in range(1, len(_STOPS)):
        points = _STOPS[at - 1] + _HEADINGS[at - 1], _STOPS[at] - _HEADINGS[at], _STOPS[at]
        data += "C" + " ".join(map(pair, points))
    dashes = f'<g stroke-dasharray="1 13">{line(data, "#B89A62", 3.4)}</g>'
    greens = "".join(path(oval(at.real, at.imag, 36, 20), "#A9D873", "#F6E8C0", 4) for at in _STOPS)
    return (
        _bridge(490, 191, -12)
        + _bridge(718, 414, -6)
        + faint(line(data, "#3B3320", 18), 0.25)
        + line(data, "#F6E8C0", 13)
        + dashes
        + greens
    )


def _lowland_sights() -> str:
    apples = (282, 336, 0.5), (428, 346, 0.52), (490, 488, 0.52), (276, 486, 0.5)
    return (
        place(landmarks.windmill(), 48, 356, 0.74)
        + several(nature.sheep(), (206, 340, 0.75), (232, 446, 0.8), (40, 452, 0.8))
        + several(nature.daisy(), *scattered(9, 10, 484, 230, 500))
        + place(landmarks.fence(), 150, 322, 0.8)
        + several(nature.apple_tree(), *apples)
        + several(nature.autumn_tree(), (324, 330, 0.56), (384, 322, 0.48), (470, 362, 0.6), (434, 494, 0.5))
        + place(landmarks.basket(), 318, 490, 0.8)
        + place(landmarks.sailboat(), 690, 352, 0.75)
        + several(nature.reeds(), (524, 362, 0.55), (750, 384, 0.55), (652, 492, 0.6), (706, 484, 0.55))
        + several(nature.tree(), (548, 490, 0.44))
        + several(nature.palm(), (940, 478, 0.95), (972, 488, 0.62), (790, 366, 0.6))
        + several(nature.grass("#A9894C"), (790, 470, 0.7), (880, 490, 0.8), (906, 486, 0.5))
    )


def _upland_sights() -> str:
    far = [(x, y, size * 0.6) for x, y, size in scattered(12, 770, 132, 996, 156)]
    near = (790, 172, 0.56), (944, 184, 0.66), (982, 208, 0.76), (772, 272, 0.46)
    slope = (282, 168, 0.3), (300, 256, 0.4), (274, 270, 0.34), (464, 268, 0.38), (540, 176, 0.3)
    return (
        several(nature.pine("#2C6A66", "#3F8775"), *far)
        + several(nature.pine(), *near, *slope)
        + several(nature.bluebell(), (800, 276, 0.6), (818, 282, 0.5), (924, 276, 0.6), (908, 280, 0.5))
        + place(landmarks.castle(), 700, 168, 1.02)
        + several(nature.heather(), (544, 262, 0.7), (566, 272, 0.6), (700, 268, 0.7), (724, 256, 0.6))
        + place(nature.eagle(), 356, 50, 0.7, -10)
        + place(landmarks.lighthouse(68), 74, 182, 1.1)
        + place(nature.gull(), 246, 92, 0.7)
    )


def tour_map() -> str:
    return document(*MAP_SIZE, _sky(), _land(), _lake(), _path(), _upland_sights(), _lowland_sights())
