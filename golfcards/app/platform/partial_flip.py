"""Updates only the changed areas of the window on the display.

pygame can only update the whole window, which copies 33 MB a frame on a high-resolution screen.
"""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has loaded."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int
    except (OSError, AttributeError):
        return None
    return sdl


def flip_areas(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    """Copies only these areas of the window's surface to the display. Returns False if that can't be done."""
    sdl = _sdl() if pygame.get_sdl_version()[0] == 2 else None
    if not (sdl and (handle := sdl.SDL_GetWindowFromID(window.id))):
        return False
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(areas)) == 0)
