"""Draws each course as a round picture, in a rim of its host's colour."""

import math

from golfcards.core.club import member_at
from tools.art import landmarks, nature
from tools.art.nature import scattered, several, swell
from tools.art.palette import CREAM, WHITE
from tools.art.svg import circle, document, fade, faint, line, path, place, polygon

_RADIUS = 93


def _sky(top: str, horizon: str) -> str:
    return fade("sky", 10, 125, top, horizon) + circle(100, 100, _RADIUS, "url(#sky)")


def _ground(colour: str, level: float, height: float = 0, length: float = 200, start: float = 0) -> str:
    """Rolling ground, cut to the circle here, since the renderer does not clip."""
    tops, bottoms = [], []
    for step in range(61):
        angle = math.pi * step / 60
        x, reach = 100 - _RADIUS * math.cos(angle), _RADIUS * math.sin(angle)
        top = max(swell(x, level, height, length, start), 100 - reach)
        if top <= 100 + reach:
            tops.append((x, top))
            bottoms.append((x, 100 + reach))
    return path(polygon(tops + bottoms[::-1]), colour)


def _meadow(colour: str) -> str:
    return (
        _sky("#7FC1EA", "#E4F4F0")
        + place(nature.sun("#FFE58F"), 142, 52, 0.7)
        + several(nature.cloud(), (150, 80, 0.7), (92, 34, 0.5))
        + _ground("#A5CE7C", 112, 8, 170, 160)
        + _ground("#7DB95A", 128, 10, 240, 55)
        + place(landmarks.windmill(), 66, 126, 0.85)
        + _ground("#5FA052", 156, 6, 220, 150)
        + place(landmarks.green(colour), 138, 146, 0.95)
        + place(nature.sheep(), 44, 146, 0.7)
        + several(nature.daisy(), (66, 182, 0.9), (88, 190, 1.15), (112, 188, 0.8), (132, 184, 0.6))
    )


def _orchard(colour: str) -> str:
    return (
        _sky("#F7C873", "#FDF0CF")
        + place(nature.cloud(), 128, 42, 0.7)
        + _ground("#CDBF68", 110, 6, 200, 130)
        + several(nature.apple_tree(), (128, 112, 0.42), (166, 120, 0.45), (28, 118, 0.34))
        + _ground("#A3AE4E", 132, 6, 240, 50)
        + place(landmarks.fence(), 140, 136, 0.8)
        + _ground("#869B42", 162, 5, 200, 130)
        + place(nature.autumn_tree(), 72, 152, 1.2)
        + place(landmarks.green(colour), 136, 160, 0.85)
        + place(landmarks.basket(), 88, 180, 0.95)
    )


def _lake(colour: str) -> str:
    return (
        _sky("#86CDD6", "#EDF8EC")
        + several(nature.cloud(), (58, 56, 0.7), (150, 62, 0.5))
        + _ground("#7FB8A4", 96, 9, 130, 40)
        + several(nature.pine(), (24, 112, 0.34), (42, 112, 0.44), (160, 112, 0.3), (176, 112, 0.36))
        + _ground("#5BBAB8", 110)
        + _ground("#3FA3A0", 130, 2, 60)
        + nature.ripples([(60, 122, 0.8), (150, 124, 0.8), (92, 158, 1), (70, 144, 0.9)], "#D5F3EC")
        + place(landmarks.sailboat(), 104, 138, 1.05)
        + _ground("#8CC463", 172, 20, 240, 160)
        + place(landmarks.flag(colour), 148, 164, 0.8)
        + several(nature.reeds("#2B6849"), (44, 166, 0.8), (62, 180, 0.7))
    )


def _dunes(colour: str) -> str:
    return (
        _sky("#D4698F", "#FFD79A")
        + place(nature.sun("#FFF3C4"), 122, 96, 1.25)
        + several(nature.gull("#8A3F5E"), (128, 42, 0.5), (152, 58, 0.35))
        + _ground("#E39A7B", 116, 9, 150, 175)
        + _ground("#F3C088", 132, 12, 220, 50)
        + several(nature.palm(), (58, 134, 1), (36, 136, 0.55))
        + _ground("#FADBA3", 158, 12, 240, 150)
        + place(landmarks.green(colour), 128, 162, 0.9)
        + several(nature.grass("#A9894C"), (62, 176, 0.8), (82, 184, 0.6))
    )


def _wood(colour: str) -> str:
    far = nature.pine("#5F9BB0", "#74AFBE")
    return (
        _sky("#8DB9EC", "#E3F2E6")
        + several(far, (62, 122, 0.8), (98, 118, 0.62), (132, 122, 0.84))
        + _ground("#4F9470", 120, 3)
        + several(nature.pine(), (40, 142, 0.9), (162, 140, 0.86))
        + place(landmarks.green(colour), 122, 138, 0.7)
        + _ground("#2F6F5C", 156, 5, 200, 60)
        + place(nature.toadstool(), 84, 180, 1.7)
        + place(nature.songbird(), 84, 142, 1.05)
        + several(nature.bluebell(), (46, 172, 0.85), (112, 188, 1), (134, 180, 0.9), (152, 168, 0.6))
    )


def _castle(colour: str) -> str:
    return (
        _sky("#9C86D2", "#FBE0DA")
        + several(nature.cloud("#FDEFF2"), (42, 84, 0.7), (152, 64, 0.6))
        + _ground("#A890C4", 122, 8, 150, 20)
        + _ground("#6F9C66", 144, 14, 260, 100)
        + place(landmarks.castle(), 100, 136, 1.02)
        + path("M92 136H108Q104 150 122 166H92Q100 150 92 136Z", "#EAD9AE")
        + _ground("#6F5399", 166, 5, 160, 40)
        + place(landmarks.flag(colour), 152, 158, 0.7)
        + several(nature.heather(), (52, 174, 0.9), (76, 186, 1), (104, 190, 0.9), (130, 184, 0.9))
    )


def _peak(colour: str) -> str:
    return (
        _sky("#E2795A", "#FDE2B0")
        + several(nature.mountain("#C98672", "#DDA087"), (52, 128, 0.52), (150, 128, 0.52))
        + _ground("#C98672", 127)
        + place(nature.mountain(), 98, 149, 0.97)
        + place(nature.eagle(), 140, 56, 0.72, 14)
        + _ground("#6E7F48", 148, 4, 200, 150)
        + _ground("#4C6A42", 170, 6, 200, 50)
        + several(nature.pine(), (44, 158, 0.42), (64, 176, 0.5), (162, 158, 0.34))
        + place(landmarks.green(colour), 116, 168, 0.8)
    )


def _cape(colour: str) -> str:
    return (
        _sky("#141D40", "#46609A")
        + nature.stars([*scattered(9, 50, 26, 150, 46), *scattered(9, 20, 76, 182, 112)])
        + place(nature.moon(), 150, 76, 0.75)
        + _ground("#1D3563", 126)
        + faint(line("M140 132H162M144 140H158M138 149H160M144 158H154", "#FBF0C4", 2), 0.7)
        + path("M11 124H112L118 140L112 152L126 168L122 190A93 93 0 0 1 11 124Z", "#39404F")
        + path("M92 128H112L118 140L112 152L126 168L122 190L102 192L106 168L94 152L100 142Z", "#566079")
        + path("M9 118Q60 106 114 122Q112 132 96 131Q50 128 14 134Z", "#3F7562")
        + place(landmarks.lighthouse(52), 74, 122, 0.9)
        + place(landmarks.flag(colour), 32, 124, 0.6)
        + nature.ripples([(134, 176, 0.8)], WHITE)
        + place(nature.gull(), 146, 108, 0.75, -10)
    )


_SCENES = (_meadow, _orchard, _lake, _dunes, _wood, _castle, _peak, _cape)


def vignette(level: int) -> str:
    colour = member_at(level).colour
    rim = circle(100, 100, 95.5, "none", colour, 8) + circle(100, 100, 91.5, "none", CREAM, 2.4)
    return document(200, 200, _SCENES[level - 1](colour), rim)
