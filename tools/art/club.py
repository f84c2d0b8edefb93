"""Draws the portraits of players and the club's bots from the courts' heads. A bot wears a golfer's hat."""

from golfcards.core.club import CHARACTERS, MEMBERS, Mood
from tools.art import heads
from tools.art.heads import AUBURN, BLOND, BROWN, FAIR, RAVEN, SILVER, TAN, WARM
from tools.art.palette import CREAM, GOLD, INK, LINE, WHITE
from tools.art.svg import circle, document, line, lozenge, path, place, shape


def _bobble_hat(colour: str) -> str:
    return (
        circle(0, 27, 7.5, WHITE, LINE)
        + shape("M-26 58C-28 22 28 22 26 58Z", colour)
        + shape("M-28 53Q0 46 28 53L27 63Q0 56-27 63Z", WHITE)
    )


def _flat_cap(colour: str) -> str:
    checks = "".join(lozenge(x, 45, 4, 6) for x in (-16, -4, 8, 20))
    return (
        shape("M-26 60C-42 44-24 32 2 32S44 46 27 60Z", colour)
        + path(checks, WHITE)
        + shape("M-27 58Q2 50 30 58Q34 66 22 65Q0 59-25 65Z", colour)
    )


def _visor_cap(colour: str) -> str:
    return (
        shape("M-26 60C-29 24 29 24 26 60Z", WHITE)
        + line("M0 33V52M-13 37Q-17 45-16 54M13 37Q17 45 16 54", colour, 1.6)
        + shape("M-27 55Q0 46 27 55L40 66Q4 55-28 64Z", colour)
    )


def _brimmed_hat(colour: str) -> str:
    return (
        shape("M-23 55L-20 33Q0 25 20 33L23 55Z", colour)
        + shape("M-22 46Q0 42 22 46L23 55H-23Z", GOLD)
        + shape("M-42 61Q-30 51 0 51T42 61Q34 68 24 63Q0 57-24 63Q-34 68-42 61Z", colour)
    )


def _bucket_hat(colour: str) -> str:
    return (
        shape("M-24 54L-19 31Q0 26 19 31L24 54Z", WHITE)
        + shape("M-22 45Q0 41 22 45L24 54H-24Z", colour)
        + shape("M-24 52Q0 47 24 52L35 66Q0 56-35 66Z", WHITE)
    )


def _beret(colour: str) -> str:
    return (
        line("M-4 33L-6 25", LINE, 3)
        + shape("M-25 60C-54 54-34 31-2 31S38 48 25 60Z", colour)
        + shape("M-26 56Q0 49 26 56V63Q0 56-26 63Z", GOLD)
    )


# For each member and then each visitor: the head, the suit whose hair it has, its skin and hair, and the hat.
_LOOKS = (
    (heads.jack, "C", FAIR, AUBURN, _bobble_hat),
    (heads.jack, "H", WARM, BROWN, _flat_cap),
    (heads.queen, "H", TAN, RAVEN, _visor_cap),
    (heads.king, "C", FAIR, BLOND, _bobble_hat),
    (heads.queen, "S", FAIR, BLOND, _flat_cap),
    (heads.jack, "S", TAN, RAVEN, _visor_cap),
    (heads.queen, "S", WARM, AUBURN, _brimmed_hat),
    (heads.king, "S", WARM, SILVER, _brimmed_hat),
    (heads.queen, "C", WARM, BROWN, _beret),
    (heads.king, "H", TAN, RAVEN, _bucket_hat),
    (heads.jack, "D", FAIR, BLOND, _beret),
    (heads.queen, "H", FAIR, SILVER, _bucket_hat),
    (heads.king, "D", FAIR, AUBURN, _beret),
    (heads.queen, "D", TAN, RAVEN, _bobble_hat),
    (heads.jack, "H", FAIR, SILVER, _bucket_hat),
)
_VISITORS_COLOURS = ("#B23A78", "#C9A227", "#2C4F9E", "#7A5C3E", "#9BB53A", "#E5603F", "#6C8796")
_COLOURS = (*(member.colour for member in MEMBERS), *_VISITORS_COLOURS)


# Players go bareheaded, so that nobody takes them for a member. The last entry is the shirt.
_PLAYERS = (
    (heads.queen, "H", FAIR, AUBURN, "#2F8F83"),
    (heads.jack, "S", WARM, BROWN, "#D9822B"),
    (heads.queen, "S", TAN, RAVEN, "#C9A227"),
    (heads.king, "H", FAIR, SILVER, "#3C6FB4"),
    (heads.jack, "H", TAN, RAVEN, "#C2453A"),
    (heads.queen, "C", FAIR, BLOND, "#8A62B8"),
    (heads.king, "S", TAN, RAVEN, "#5FA052"),
    (heads.queen, "D", WARM, SILVER, "#D4698F"),
    (heads.jack, "D", FAIR, BLOND, "#4A86CF"),
    (heads.king, "C", WARM, AUBURN, "#7A5C3E"),
    (heads.queen, "S", WARM, BROWN, "#E0703A"),
    (heads.jack, "C", FAIR, AUBURN, "#556070"),
)


def _medallion(bust: str, suit: str, headwear: str, colour: str) -> str:
    bust = bust.replace(INK[suit], colour)  # Only cards may use a suit's ink.
    figure = (
        circle(0, 0, 60, CREAM)
        + shape("M-14 36Q-32 37-42 43A60 60 0 0 0 42 43Q32 37 14 36Z", colour)
        + place(bust + headwear, 0, -79)
        + circle(0, 0, 60, "none", colour, 7)
    )
    return document(128, 128, place(figure, 64, 64))


def portrait(character: str, mood: Mood) -> str:
    at = CHARACTERS.index(character)
    (head, suit, skin, hair, hat), colour = _LOOKS[at], _COLOURS[at]
    return _medallion(head(suit, skin, hair, mood), suit, hat(colour), colour)


def players_portrait(face: int) -> str:
    head, suit, skin, hair, colour = _PLAYERS[face - 1]
    parted = shape("M-26 68C-34 26 34 26 26 68Q22 58 8 52Q-6 62-26 68Z", hair[0])
    return _medallion(head(suit, skin, hair), suit, parted, colour)
