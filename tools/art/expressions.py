"""Draws the eyes and mouths of the club's moods. They are broad, since a portrait is often tiny."""

from golfcards.core.club import Mood
from tools.art.palette import LINE, LIP, WHITE
from tools.art.svg import circle, line, mirrored, path

_THROAT = "#5A2226"

EYES = {
    Mood.PLEASED: mirrored(
        line("M4.5 79Q10 71.5 15.5 79", LINE, 2.2) + line("M4 69Q10 65 16.5 68.5", LINE, 1.5)
    ),
    Mood.DISMAYED: mirrored(
        path("M4.5 76L15.5 78.5Q9 84 4.5 76Z", WHITE)
        + circle(9.5, 78.8, 2.4, LINE)
        + line("M4.5 76L15.5 78.5", LINE, 1.5)
        + line("M3.5 67.5Q9 72.5 17 73.5", LINE, 2.2)
    ),
    Mood.SURPRISED: mirrored(
        circle(10, 77.5, 5.4, WHITE, LINE, 1.3)
        + circle(10, 77.5, 2.2, LINE)
        + line("M4 69Q10 63 16.5 68.5", LINE, 1.8)
    ),
}
MOUTHS = {
    Mood.PLEASED: path("M-11 94Q0 96.5 11 94Q8 105.5 0 105.5T-11 94Z", _THROAT, LINE, 1)
    + path("M-9.5 95Q0 97.3 9.5 95L8.3 98.3Q0 100.5-8.3 98.3Z", WHITE),
    Mood.DISMAYED: path("M-5 101.5Q0 97 5 101.5Q0 103.5-5 101.5Z", LIP)
    + line("M-8.5 102Q0 92.5 8.5 102", _THROAT, 2.2),
    Mood.SURPRISED: path("M0 93.5C7 93.5 7 106 0 106S-7 93.5 0 93.5Z", _THROAT, LIP, 1.6),
}
