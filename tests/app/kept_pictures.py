"""Keeps fonts and pictures from one App to the next, since every test would draw the same ones again.

It wraps only functions whose result depends on nothing but their arguments. Each caller gets a copy.
"""

import threading
from functools import lru_cache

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
]


def keep_pictures(monkeypatch):
    for module, name, stand_in in _STAND_INS:
        monkeypatch.setattr(module, name, stand_in)
