"""Where the grids and piles of Six-card Golf lie, for any number of players and any window.

The viewer sits at the bottom, with the piles to the left of their grid. The others sit along the left, top
and right edges, with smaller cards. Each way to seat them is tried at each size of card, and the best wins.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from golfcards.games.sixcard.rules.moves import COLUMNS, SLOTS
from golfcards.table.paint.cards import ASPECT, card_rect

# In card widths.
_CARD_GAP = 0.11
_GRID_WIDTH = COLUMNS + (COLUMNS - 1) * _CARD_GAP
_GRID_HEIGHT = 2 * ASPECT + _CARD_GAP
_PILES_WIDTH = 2.4  # the two piles, and the card in hand between them and the grid
_GRID_GAP = 0.25  # between two of the others' grids
_AISLE = 0.4  # beside a player at the side

# In pixels at scale 1.
_MARGIN = 7
_PLATE, _PLATE_GAP = 25, 4  # the room for a name above a grid, and how much of that stays empty
_CAPTION, _CAPTION_GAP = 27, 9  # the same for the caption below it
_PLATE_WIDTH = 200  # over a narrow grid, a plate grows to this if there is room
_LEGIBLE_CARD = 44  # until the others' cards are this wide, their size matters most

# The search.
_AT_THE_SIDES = ((0, 0), (1, 0), (1, 1), (2, 1), (2, 2))  # players at the left and at the right
_NARROWEST_CARD = 8  # pixels
_FEWEST_CARDS_ACROSS = 6  # of the others' cards, in the width of the table
_OWN_CARD_RATIO = 1.35  # the viewer's cards are at least this many times as wide as the others'
_OWN_CARD_WEIGHT = 1.3  # how much more their width counts

# How many shares of the spare width lie to the left of the piles. The viewer and each side bring one share.
_SHARES_WITH_BOTH_SIDES, _SHARES_WITH_LEFT_SIDE = 1.5, 1.6


@dataclass(frozen=True)
class Place:
    """One player's part of the table."""

    plate: Rect
    slots: tuple[Rect, ...]
    caption: Rect

    @property
    def mat(self) -> Rect:
        return self.plate.unionall([*self.slots, self.caption])


@dataclass(frozen=True)
class Seating:
    places: tuple[Place, ...]  # the viewer's, then clockwise
    stock: Rect
    discard: Rect
    held: Rect


class _Plan(NamedTuple):
    """One way to seat everybody. Plans compare by their merit first."""

    merit: float
    own_card: float  # width
    other_card: int  # width
    left: int  # how many players sit there
    top: int
    right: int


def _sides_in_use(left: int, right: int) -> int:
    return len([players for players in (left, right) if players])


def _cell_size(card_width: float, scale: float) -> tuple[float, float]:
    """The room that one of the others needs."""
    width = card_width * (_GRID_WIDTH + _GRID_GAP) + 2 * _MARGIN * scale
    return width, card_width * _GRID_HEIGHT + (_PLATE + _CAPTION) * scale


def _widest_own_card(width: float, height: float, scale: float) -> float:
    """With which the viewer's grid and the piles fit in this much room."""
    margin, lettering = _MARGIN * scale, (_PLATE + _CAPTION) * scale
    by_width = (width - 4 * margin) / (_GRID_WIDTH + _PILES_WIDTH)
    by_height = (height - lettering - margin) / _GRID_HEIGHT
    return min(by_width, by_height)


def _merit(own_card: float, other_card: int, scale: float) -> float:
    legibility = min(other_card / (_LEGIBLE_CARD * scale), 1) ** 2
    return float(own_card**_OWN_CARD_WEIGHT * other_card * legibility)


def _plans(players: int, area: Rect, scale: float) -> Iterator[_Plan]:
    """Every plan that fits the area."""
    for left, right in _AT_THE_SIDES:
        top, sides = players - 1 - left - right, _sides_in_use(left, right)
        lopsided = top > 0 and left != right
        if top < 0 or lopsided:
            continue
        for other_card in range(_NARROWEST_CARD, area.width // _FEWEST_CARDS_ACROSS):
            cell_width, cell_height = _cell_size(other_card, scale)
            width_left = area.width - (cell_width + _AISLE * other_card) * sides
            height_left = area.height - cell_height if top else area.height
            own_card = _widest_own_card(width_left, height_left, scale)
            others_fit = cell_width * top <= area.width and cell_height * left <= height_left
            if others_fit and own_card >= other_card * _OWN_CARD_RATIO:
                yield _Plan(_merit(own_card, other_card, scale), own_card, other_card, left, top, right)


def _row(area: Rect, height: float, players: int) -> list[Rect]:
    """Equal cells along the top of the area, from left to right."""
    return [
        Rect(area.left + at * area.width / players, area.top, area.width / players, height)
        for at in range(players)
    ]


def _column(area: Rect, left: float, width: float, players: int) -> list[Rect]:
    """Equal cells down the whole height of the area, from top to bottom."""
    return [
        Rect(left, area.top + at * area.height / players, width, area.height / players)
        for at in range(players)
    ]


def _cells(plan: _Plan, area: Rect, scale: float) -> tuple[Rect, list[Rect]]:
    """Shares out the area: the cell for the viewer's grid, and those of the others, clockwise."""
    margin, sides = _MARGIN * scale, _sides_in_use(plan.left, plan.right)
    cell_width, cell_height = _cell_size(plan.other_card, scale)
    row_height = cell_height if plan.top else 0
    below_row = Rect(area.left, area.top + row_height, area.width, area.height - row_height)

    own_width = plan.own_card * (_GRID_WIDTH + _PILES_WIDTH) + 2 * margin
    share = (area.width - own_width - cell_width * sides) / (1 + sides)
    if plan.left:
        indent = cell_width + share * (_SHARES_WITH_BOTH_SIDES if plan.right else _SHARES_WITH_LEFT_SIDE)
    else:
        indent = share / 2
    grid_left = area.left + indent + margin + plan.own_card * _PILES_WIDTH
    own = Rect(grid_left, below_row.top, plan.own_card * _GRID_WIDTH, below_row.height)

    side_width = cell_width + share / 2
    return own, [
        *reversed(_column(below_row, area.left, side_width, plan.left)),
        *_row(area, cell_height, plan.top),
        *_column(below_row, area.right - side_width, side_width, plan.right),
    ]


def _place(cell: Rect, card_width: float, scale: float) -> Place:
    """A grid in the middle of a cell, with its name plate above and its caption below."""
    top = cell.centery - (card_width * _GRID_HEIGHT + (_CAPTION - _PLATE) * scale) / 2
    left = cell.centerx - card_width * _GRID_WIDTH / 2
    slots = []
    for slot in range(SLOTS):
        row, column = divmod(slot, COLUMNS)
        corner = left + column * card_width * (1 + _CARD_GAP), top + row * card_width * (ASPECT + _CARD_GAP)
        slots.append(card_rect(card_width, topleft=corner))
    right, bottom = slots[-1].bottomright

    plate = Rect(left, top - _PLATE * scale, right - left, (_PLATE - _PLATE_GAP) * scale)
    wanted_width = min(cell.width - 2 * _MARGIN * scale, _PLATE_WIDTH * scale)
    plate.inflate_ip(max(wanted_width - plate.width, 0), 0)
    caption = Rect(plate.left, bottom + _CAPTION_GAP * scale, plate.width, (_CAPTION - _CAPTION_GAP) * scale)
    return Place(plate, tuple(slots), caption)


@lru_cache(maxsize=4)
def seating(players: int, bounds: tuple[int, int, int, int], scale: float) -> Seating:
    """The bounds are those of a Rect, given as a tuple so that the answer can be cached."""
    area = Rect(bounds).inflate(-_MARGIN * scale, -_MARGIN * scale)
    plan = max(_plans(players, area, scale))
    own_cell, other_cells = _cells(plan, area, scale)
    own = _place(own_cell, plan.own_card, scale)
    others = [_place(cell, plan.other_card, scale) for cell in other_cells]

    # The stock is level with the viewer's upper row, and the discard pile with the lower.
    piles_width = plan.own_card * _PILES_WIDTH
    stock, discard = own.slots[0].move(-piles_width, 0), own.slots[COLUMNS].move(-piles_width, 0)
    held = stock.move(piles_width / 2, (discard.top - stock.top) / 2)
    return Seating((own, *others), stock, discard, held)
