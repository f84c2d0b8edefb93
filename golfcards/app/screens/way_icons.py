"""The line drawings beside the ways to play on a game's page."""

from pygame import Surface

from golfcards.table.paint import shapes
from golfcards.table.paint.painter import Painter
from golfcards.table.paint.theme import Colour

_PATHS = {
    "daily": "M32 50A18 18 0 1 0 68 50A18 18 0 1 0 32 50M50 8V18M50 82V92M8 50H18M82 50H92"
    "M20 20L27 27M73 73L80 80M20 80L27 73M73 27L80 20",
    "calendar": "M14 22H86V88H14ZM14 42H86M32 10V28M68 10V28M30 58H36M47 58H53M64 58H70M30 73H36M47 73H53",
    "play": "M42 12L90 22L76 90L28 80ZM28 20L8 25L20 72M62 37L70 54L56 66L48 49Z",
    "resume": "M10 50A40 40 0 1 0 90 50A40 40 0 1 0 10 50M41 33L68 50L41 67Z",
    "puzzles": "M12 30H34C22 4 62 4 50 30H72V50C98 38 98 78 72 66V88H12V66C36 78 36 38 12 50Z",
    "lesson": "M50 26Q32 12 8 18V78Q32 72 50 86Q68 72 92 78V18Q68 12 50 26V86",
    "record": "M12 12V88H90M28 68L46 46L60 58L86 24M68 24H86V42",
}


def way_icon(painter: Painter, kind: str, colour: Colour, side: int) -> Surface:
    body = f'<path d="{_PATHS[kind]}" {shapes.paint(None, colour, 7)}/>'
    return painter.drawing(body, (side, side), (100, 100))
