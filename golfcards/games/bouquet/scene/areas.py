"""Divides Bouquet's table into areas: the garden of trees, the side column, and the player's own cards."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

# In units.
_SIDE, _BUTTONS, _OWN_PANEL = 184, 26, 66
_BOUQUET, _BOUQUET_TO_DROP = 300, 430
_TALLEST_TRAY, _GAP = 120, 5
_TRAY_SHARE = 0.152  # of the table's height


class Areas(NamedTuple):
    garden: Rect
    buttons: Rect  # at the top of the side column
    others: Rect  # below them: the other two players, or the log
    own: Rect  # and last the player at the screen
    hand: Rect
    bouquet: Rect


def divide(table: Rect, px: Callable[[float], int], dropping: bool = False) -> Areas:
    """Divides the table's rectangle into areas for the garden, the panels, the hand and the bouquet.

    The garden gets all the space that the others leave. The bouquet's area is wider while the player is
    `dropping` a card from it.
    """
    table, gap = table.inflate(-px(12), -px(8)), px(_GAP)
    tray_height = min(round(table.height * _TRAY_SHARE), px(_TALLEST_TRAY))
    garden = Rect(table.topleft, (table.width - px(_SIDE) - gap, table.height - tray_height - gap))
    buttons = Rect(garden.right + gap, table.top, px(_SIDE), px(_BUTTONS))
    own = Rect(buttons.left, garden.bottom - px(_OWN_PANEL), buttons.width, px(_OWN_PANEL))
    others = Rect(buttons.left, buttons.bottom + gap, buttons.width, own.top - buttons.bottom - 2 * gap)
    bouquet = Rect(0, 0, px(_BOUQUET_TO_DROP if dropping else _BOUQUET), tray_height)
    bouquet.bottomright = table.bottomright
    hand = Rect(table.left, bouquet.top + px(2), bouquet.left - table.left - 2 * gap, tray_height - px(2))
    return Areas(garden, buttons, others, own, hand, bouquet)
