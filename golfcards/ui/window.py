"""The system's window. Everything else counts in pixels, whatever the screen's density."""

import os

import pygame
from pygame import Event, Surface

from golfcards.storage.settings import Settings
from golfcards.ui.assets import ASSETS
from golfcards.ui.paint.theme import SMALLEST_WINDOW
from golfcards.ui.quiet import quietly

_FIRST_SIZE = (1280, 800)


class NoDisplay(Exception):
    pass


def open_display() -> None:
    """With no screen SDL does not fail: it picks a driver that shows nothing."""
    # The desktop matches the window to its menu entry by this name. pygame would use the script's.
    os.environ.update(SDL_VIDEO_X11_WMCLASS="golfcards", SDL_VIDEO_WAYLAND_WMCLASS="golfcards")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        with quietly():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"the window can't be opened: {error}") from None
    if not os.environ.get("SDL_VIDEODRIVER") and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise NoDisplay("there is no display to open the window on. 'solve', 'arena' and 'stats' need none.")
    if pygame.display.get_driver() == "x11":
        # We draw in memory, and X takes that directly. SDL's detour through OpenGL is slow without a GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(350, 45)


class Window:
    def __init__(self, settings: Settings) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = settings.window or (
            min(_FIRST_SIZE[0], desktop[0]),
            min(_FIRST_SIZE[1], desktop[1] * 9 // 10),
        )
        size = [
            max(min(*sides), least) for *sides, least in zip(wanted, desktop, SMALLEST_WINDOW, strict=True)
        ]
        self.system = pygame.Window("Golf Cards", size, resizable=True, allow_high_dpi=True)
        self.system.minimum_size = SMALLEST_WINDOW
        self.system.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (64, 64)))
        self._fullscreen = False
        self.set_fullscreen(settings.fullscreen)

    @property
    def surface(self) -> Surface:
        return self.system.get_surface()

    @property
    def density(self) -> float:
        return self.surface.width / self.system.size[0]

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._fullscreen = wanted
            if wanted:
                self.system.set_fullscreen(desktop=True)
            else:
                self.system.set_windowed()

    def in_pixels(self, event: Event) -> Event:
        if not hasattr(event, "pos") or self.density == 1:
            return event
        return Event(
            event.type, event.dict | {"pos": tuple(round(each * self.density) for each in event.pos)}
        )

    def come_forward(self) -> None:
        self.system.restore()
        self.system.focus()
