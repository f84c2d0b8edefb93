"""The tiles of the home screen. Each is one button, with a game's picture and how far the player has come."""

from functools import partial

from pygame import Rect

from golfcards.app.screens.lobby import Lobby
from golfcards.app.screens.progress_marks import daily_state, lay_haul, lay_medal, todays_place
from golfcards.core.messages import Counted, Text, Words
from golfcards.core.spec import GameSpec
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.cards import ASPECT, card_rect

_WIDEST_CARD, _PICTURE, _INSET = 74, 138, 12  # units


def lay_tile(home: Lobby, spec: GameSpec, rect: Rect) -> None:
    """Adds the button that opens this game's page."""
    px = home.px
    home.canvas.paper(rect)
    face = home.add_panel(
        ("game", spec.name), spec.title, rect, partial(home.go.game_page, spec.name), "tile"
    )
    frame = Rect(rect.left + px(8), rect.top + px(8), rect.width - px(16), px(_PICTURE))
    lay_picture(face, spec, frame, theme.FELTS[home.stage.settings.felt])
    left, room = rect.left + px(_INSET), rect.width - px(2 * _INSET)
    face.text(spec.title, theme.HEADING, theme.GREEN, True, room, midleft=(left, frame.bottom + px(20)))
    face.paragraph(
        spec.tile.blurb, room, theme.BODY - 1, theme.PENCIL, px(80), topleft=(left, frame.bottom + px(36))
    )
    face.box(Rect(left, rect.bottom - px(68), room, px(1)), theme.RULED)
    if spec.has_tour:
        lay_haul(
            face, home.standing.tours[spec.name], Rect(left, rect.bottom - px(62), room, px(28)), theme.INK
        )
    foot = Rect(left, rect.bottom - px(33), room, px(28))
    room -= lay_medal(face, todays_place(home, spec.name), foot)
    face.text(_news(home, spec), theme.BODY - 2, theme.GREEN, True, room, midleft=foot.midleft)


def _news(home: Lobby, spec: GameSpec) -> Words:
    """What waits on the game's page."""
    if waiting := sum(each.spec.name == spec.name for each in home.store.saves.latest_first()):
        return Counted("{count} match waiting", "{count} matches waiting", waiting)
    if home.today.isoformat() in home.standing.dailies.get(spec.name, ()):
        return daily_state(home, spec.name)
    return Text("New daily today")


def lay_picture(canvas: Canvas, spec: GameSpec, frame: Rect, felt: theme.Colour) -> None:
    """Draws a few of the game's cards on a piece of felt."""
    px, tile = canvas.painter.px, spec.tile
    canvas.box(frame, felt, 7)
    (across, down), room = tile.picture.size, frame.inflate(-px(18), -px(14))
    width = min(room.width / across, room.height / down / ASPECT, px(_WIDEST_CARD))

    def point(x: float, y: float) -> tuple[float, float]:
        return frame.centerx + (x - across / 2) * width, frame.centery + (y - down / 2) * width * ASPECT

    for card, x, y in tile.picture.cards:
        canvas.card(card, card_rect(width, topleft=point(x, y)), tile.picture.face)
    for icon, x, y in tile.icons:
        canvas.put(canvas.painter.icon(icon, width * 0.8), center=point(x, y))
