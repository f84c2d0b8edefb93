"""What the player is aiming at on a table, with the pointer or with the focus."""

from collections.abc import Hashable
from typing import Any, Protocol

from golfcards.app.input.focus import Stop
from golfcards.app.screen import Stage
from golfcards.app.widgets.controls import Button, Control
from golfcards.table.dragging import Dragging
from golfcards.table.scene import Layout, Scene


class AimedAt(Protocol):
    """The parts of a table that `Aim` reads."""

    stage: Stage
    scene: Scene[Any]
    layout: Layout
    controls: list[Control]
    drag: Dragging
    focus: Hashable

    def focused(self) -> Stop | None: ...


class Aim:
    """Works out which card or button has the focus, and which is highlighted."""

    def __init__(self, table: AimedAt) -> None:
        self._table = table

    def stops(self) -> list[Stop]:
        """All that the focus can rest on: the scene's spots, and then the buttons."""
        table = self._table
        spots = (spot for spot in table.layout.spots if spot.stop)
        return [*spots, *(control for control in table.controls if control.enabled)]

    def focused(self) -> Stop | None:
        """The stop that the player chose, or else the likeliest one.

        With nothing to do on the table there is none, so that an impatient Enter opens nothing.
        """
        table, stops = self._table, {stop.key: stop for stop in self.stops()}
        buttons = (each for each in table.controls if isinstance(each, Button))
        primary = (button.key for button in buttons if button.style == "primary")
        spots = (spot.key for spot in table.layout.spots) if table.scene.shown.acting else ()
        candidates = table.focus, table.layout.first_stop, *spots, *primary
        return next((stops[key] for key in candidates if key in stops), None)

    def hovered(self) -> Hashable:
        """The key of the spot to highlight: where a dragged card would land, or what is pointed at."""
        stage, drag = self._table.stage, self._table.drag
        spot: Stop | None
        if drag.carrying:
            spot = drag.target()
        elif stage.by_keyboard:
            spot = self._table.focused()
        else:
            spot = drag.spot_at(stage.pointer)
        return spot.key if spot else None
