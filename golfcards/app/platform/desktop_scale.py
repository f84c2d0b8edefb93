"""Finds the desktop's display scaling, such as 150%, on Windows and X11, where SDL does not report it."""

import ctypes
import re
import sys
from contextlib import suppress

import pygame

_USUAL_DPI, _LARGEST = 96, 4.0


def desktop_scale() -> float:
    """The factor by which the desktop enlarges its programs, such as 1.5.

    It is 1 on macOS and Wayland, where SDL counts in points and the window's density holds the factor.
    """
    dpi = None
    with suppress(OSError, AttributeError):
        if sys.platform == "win32":
            dpi = ctypes.windll.user32.GetDpiForSystem()
        elif pygame.display.get_driver() == "x11":
            dpi = xft_dpi(_x_resources())
    return min(max((dpi or _USUAL_DPI) / _USUAL_DPI, 1), _LARGEST)


def xft_dpi(resources: bytes) -> float | None:
    found = re.search(rb"^Xft\.dpi:\s*(\d+(?:\.\d+)?)", resources, re.MULTILINE)
    return float(found[1]) if found else None


def _x_resources() -> bytes:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XResourceManagerString.restype = ctypes.c_void_p, ctypes.c_char_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return b""
    resources: bytes | None = x11.XResourceManagerString(display)
    x11.XCloseDisplay(display)
    return resources or b""
