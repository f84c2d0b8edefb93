"""What the event loop asks of every screen and dialog."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from pygame import Event, Surface

from golfcards.app.controls import Control
from golfcards.app.focus import Stop
from golfcards.table.paint.canvas import Canvas

if TYPE_CHECKING:
    from golfcards.app.app import App


class Screen:
    see_through = False  # the screen beneath shows around it

    def __init__(self, app: "App") -> None:
        self.app = app
        self.px = app.painter.px
        self.canvas = Canvas(app.painter)
        self.controls: list[Control] = []
        self.focus: Hashable = None
        self.stale = True  # the loop arranges it again before the next event or frame

    def arrange(self) -> None:
        """Fills the canvas and the controls, which are empty."""
        raise NotImplementedError

    def rearrange(self) -> None:
        self.canvas, self.controls, self.stale = Canvas(self.app.painter), [], False
        self.arrange()

    def stops(self) -> Sequence[Stop]:
        return [control for control in self.controls if control.enabled]

    def focused(self) -> Stop | None:
        stops = self.stops()
        return next((stop for stop in stops if stop.key == self.focus), stops[0] if stops else None)

    def move_focus(self, stop: Stop) -> None:
        self.focus = stop.key

    def draw(self, surface: Surface) -> None:
        self.canvas.draw(surface)

    def update(self, seconds: float) -> bool:
        """True while something moves."""
        return False

    def on_key(self, event: Event) -> bool:
        """True if the key was this screen's own."""
        return False

    def on_pointer(self, event: Event) -> None:
        """Whatever the mouse does outside the controls."""

    def on_escape(self) -> None:
        pass

    def on_rules(self) -> None:
        pass

    def interrupt(self) -> None:
        """The window has lost the focus or changed size, or another screen has covered this one."""

    def on_resize(self) -> None:
        self.interrupt()
        self.stale = True
