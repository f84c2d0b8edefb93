"""The map of a Tour: its courses in a landscape, each with its host and what has been won there."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from golfcards.app.screens.lobby import Lobby
from golfcards.core.club import MEMBERS
from golfcards.core.messages import Text
from golfcards.progress.tour import TourRecord
from golfcards.session.tour import Event
from golfcards.table.paint import theme


def lay_map(
    page: Lobby,
    tour: TourRecord,
    chosen: int,
    coming: Event | None,
    area: Rect,
    choose: Callable[[int], None],
) -> None:
    """Draws the map, and adds a button for each course, which calls `choose` with its number."""
    px = page.px
    page.canvas.box(area, theme.WELL, 10)
    for host in MEMBERS:
        row, column = divmod(host.level - 1, 4)
        rect = Rect(0, 0, px(84), px(84))
        rect.center = (
            area.left + area.width * (2 * column + 1) // 8,
            area.top + area.height * (2 * row + 1) // 4,
        )
        name = Text("Course {number}, with {name}", number=host.level, name=host.name)
        style = "paper" if host.level == chosen else "felt"
        face = page.add_panel(("course", host.level), name, rect, partial(choose, host.level), style)
        face.put(page.stage.painter.icon(host.face, px(64)), center=rect.center)
