"""The tracker: all 54 cards on a sheet over the garden, each with where it is."""

from pygame import Rect

from golfcards.core.cards import JOKERS, RANKS, Card, is_red, label
from golfcards.games.bouquet.scene.gestures import Gestures
from golfcards.games.bouquet.worth import Where, Whereabouts, whereabouts
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.scene import Spot

_SUITS = "HDSC"  # the red ones together, since only colour counts
_WIDEST, _ROW, _HEAD, _FOOT = 760, 64, 42, 44  # units
# Each has a word of its own, so that nothing is told by colour alone.
_LOOKS = {
    Where.HAND: ("hand", "#ffe7a3"),
    Where.BOUQUET: ("yours", "#f2c75c"),
    Where.GARDEN: ("table", "#bfe3ad"),
    Where.DISCARDED: ("gone", "#d9d2bd"),
    Where.PICKED: ("", "#f6cbd7"),
    Where.UNSEEN: ("?", "#fffdf6"),
}
_LEGEND = (
    "Yours: in your bouquet. A badge: picked by that player. Gone: discarded. ?: unseen, in another player’s "
    "hand or bouquet. Green: the points that picking it would add."
)


def lay_tracker(scene: Gestures, garden: Rect) -> None:
    px, canvas = scene.px, Canvas(scene.painter)
    scene.layout.over.append(canvas)
    sheet = Rect(0, 0, min(garden.width - px(12), px(_WIDEST)), px(_HEAD + len(_SUITS) * _ROW + _FOOT))
    sheet.center = garden.center
    canvas.paper(sheet)
    inner = sheet.inflate(-px(20), 0)
    canvas.text(
        "Where the cards are",
        theme.BODY + 2,
        theme.GREEN,
        True,
        midleft=(inner.left + px(2), sheet.top + px(22)),
    )
    canvas.paragraph(
        _LEGEND, inner.width, theme.SMALL, theme.PENCIL, bottomleft=(inner.left + px(2), sheet.bottom - px(6))
    )
    found, width = whereabouts(scene.view), inner.width / (len(RANKS) + 1)
    places: dict[Card, tuple[int, float]] = {
        rank + suit: (x, y) for x, rank in enumerate(RANKS) for y, suit in enumerate(_SUITS)
    }
    places |= {joker: (len(RANKS), 0.5 + 2 * at) for at, joker in enumerate(JOKERS)}
    for card, (x, y) in places.items():
        tile = Rect(inner.left + x * width, sheet.top + px(_HEAD + y * _ROW), width - px(3), px(_ROW - 5))
        _lay_tile(scene, canvas, card, found[card], tile)
    scene.layout.spots.append(Spot("tracker sheet", garden, scene.toggle_tracker, stop=False))


def _lay_tile(scene: Gestures, canvas: Canvas, card: Card, found: Whereabouts, tile: Rect) -> None:
    px, (word, fill) = scene.px, _LOOKS[found.where]
    canvas.box(tile, fill, 5, theme.RULED)
    gone = found.where is Where.DISCARDED
    ink = theme.PENCIL if gone else theme.RED if is_red(card) else theme.INK
    canvas.text(
        label(card), theme.BODY, ink, not gone, tile.width - px(3), center=(tile.centerx, tile.top + px(12))
    )
    foot = tile.centerx, tile.top + px(30)
    if found.picked_by is None:
        canvas.text(word, theme.SMALL - 1, theme.PENCIL, width=tile.width - px(2), center=foot)
    else:
        canvas.put(scene.badge(found.picked_by), center=foot)
    if found.where in (Where.HAND, Where.GARDEN, Where.UNSEEN) and (gain := scene.gain_badge(card)):
        canvas.put(gain, midbottom=(tile.centerx, tile.bottom - px(2)))
