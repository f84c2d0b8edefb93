"""The tracker: a sheet that shows which cards have been played, and how many of each rank are unseen."""

from pygame import Rect

from golfcards.core.cards import RANKS, SUITS
from golfcards.core.messages import Text
from golfcards.games.chain.rules import View
from golfcards.table.card_sheet import GONE, ON_TABLE, UNSEEN, lay_sheet, lay_tile
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas

_ROW, _COUNTS = 46, 22  # units
_LEGEND = Text(
    "Gone: on the waste. ?: not seen yet. The number under a rank is how many of it are still unseen."
)


def lay_tracker(canvas: Canvas, view: View, area: Rect) -> None:
    tiles, unseen = lay_sheet(canvas, area, _LEGEND, _ROW, below=_COUNTS), view.unseen
    for card, tile in tiles.items():
        lay_tile(canvas, card, UNSEEN if card in unseen else GONE if card in view.pile else ON_TABLE, tile)
    for rank in RANKS:
        cards = [rank + suit for suit in SUITS]
        count = len(unseen.intersection(cards))
        lowest = max((tiles[card] for card in cards), key=lambda tile: tile.bottom)
        centre = lowest.centerx, lowest.bottom + canvas.painter.px(_COUNTS * 0.7)
        canvas.text(str(count), theme.BODY + 2, theme.GREEN if count else theme.PENCIL, True, center=centre)
