"""Where the window opens: where it was, if that place is still on a screen."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from golfcards.table.paint.theme import SMALLEST_WINDOW

Pair = tuple[int, int]

_FIRST_SIZE = (1280, 800)
_FRAME = (40, 112)  # what the title bar, the borders and a panel may take of the screen


def screens() -> list[Rect]:
    """Each screen's part of the desktop, the main one first."""
    sizes = pygame.display.get_desktop_sizes()
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    return [locate_screen(number, size) for number, size in enumerate(sizes)]


def locate_screen(number: int, size: Pair) -> Rect:
    """Finds where a monitor lies on the desktop.

    pygame does not report that, so this centres a hidden window on the monitor and reads its position.
    """
    centred = pygame.WINDOWPOS_CENTERED | number
    probe = pygame.Window(size=size, position=(centred, centred), hidden=True)
    corner = probe.position
    probe.destroy()
    return Rect(corner, size)


def opening_place(size: Pair | None, corner: Pair | None, screens: Sequence[Rect], scale: float = 1) -> Rect:
    """Where the window opens: at its remembered place, moved wholly onto a screen that still exists."""
    main = screens[0]
    first_size = [
        round(min(wanted * scale, room - frame * scale))
        for wanted, room, frame in zip(_FIRST_SIZE, main.size, _FRAME, strict=True)
    ]
    window = Rect(corner or (0, 0), size or first_size)

    def shared_area(screen: Rect) -> int:
        shared = screen.clip(window)
        return shared.width * shared.height if corner else 0

    screen = max(screens, key=shared_area)
    still_there = shared_area(screen) > 0
    window.width = max(min(window.width, screen.width), SMALLEST_WINDOW[0])
    window.height = max(min(window.height, screen.height), SMALLEST_WINDOW[1])
    if not still_there:
        window.center = screen.center
    window.clamp_ip(screen)
    window.top = max(window.top, screen.top)  # On a tiny screen it is the title bar that must show.
    return window
