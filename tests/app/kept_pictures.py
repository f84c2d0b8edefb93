"""Keeps fonts and pictures from one App to the next, since every test would draw the same ones again.

It wraps only functions whose result depends on nothing but their arguments. Pictures are given as copies.
"""

import threading
from functools import cache, lru_cache

from pygame_gui.core import ui_appearance_theme
from pygame_gui.core.colour_parser import parse_colour_or_gradient_string

from golfcards.table.paint import looks, painter, shapes
from golfcards.table.paint.cache import PictureCache

_pictures = PictureCache(200 * 2**20)
_lock = threading.RLock()  # Cards are drawn on several threads.


def _kept(draw):
    def picture(*arguments):
        with _lock:
            _pictures.new_frame()  # or it would never let one go
            return _pictures.get((draw, arguments), lambda: draw(*arguments)).copy()

    return picture


_STAND_INS = [
    (shapes, "from_svg", _kept(shapes.from_svg)),
    (shapes, "felt", _kept(shapes.felt)),
    (shapes, "glow", _kept(shapes.glow)),
    (looks, "look", _kept(looks.look)),
    (painter, "write", _kept(painter.write)),
    (painter, "TolerantFont", lru_cache(maxsize=120)(painter.TolerantFont)),
    # pygame-gui parses the same few colours hundreds of times at each change of scale.
    (ui_appearance_theme, "parse_colour_or_gradient_string", cache(parse_colour_or_gradient_string)),
]


def keep_pictures(monkeypatch):
    for module, name, stand_in in _STAND_INS:
        monkeypatch.setattr(module, name, stand_in)
