"""Where the grids and piles of Six-card Golf lie, for any number of players and any window."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from golfcards.table.paint.cards import ASPECT, card_rect

# In card widths.
_GAP = 0.11
_GRID_WIDTH, _GRID_HEIGHT = 3 + 2 * _GAP, 2 * ASPECT + _GAP
_PILES = 2.4  # the two piles, and the card in hand between them and the grid
_BETWEEN = 0.25  # two grids
_AISLE = 0.4  # beside a player at the side
# In units.
_PLATE, _CAPTION, _MARGIN = 25, 27, 7
_LEGIBLE = 44  # until the others' cards are this wide, they come first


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


def _place(cell: Rect, width: float, scale: float) -> Place:
    """A grid in the middle of a cell, with its name plate above and its caption below."""
    top = cell.centery - (width * _GRID_HEIGHT + (_CAPTION - _PLATE) * scale) / 2
    left = cell.centerx - width * _GRID_WIDTH / 2
    slots = tuple(
        card_rect(
            width, topleft=(left + slot % 3 * width * (1 + _GAP), top + slot // 3 * width * (ASPECT + _GAP))
        )
        for slot in range(6)
    )
    plate = Rect(left, top - _PLATE * scale, slots[2].right - left, (_PLATE - 4) * scale)
    plate.inflate_ip(max(min(cell.width - 2 * _MARGIN * scale, 200 * scale) - plate.width, 0), 0)
    caption = Rect(plate.left, slots[5].bottom + 9 * scale, plate.width, (_CAPTION - 9) * scale)
    return Place(plate, slots, caption)


@lru_cache(maxsize=4)
def seating(players: int, bounds: tuple[int, int, int, int], scale: float) -> Seating:
    margin, trim = _MARGIN * scale, (_PLATE + _CAPTION) * scale
    area = Rect(bounds).inflate(-margin, -margin)

    def cell(width: float) -> tuple[float, float]:
        return width * (_GRID_WIDTH + _BETWEEN) + 2 * margin, width * _GRID_HEIGHT + trim

    # Try each way to seat the others at the left, top and right, and keep the one with the largest cards.
    tried = []
    for left, right in ((0, 0), (1, 0), (1, 1), (2, 1), (2, 2)):
        top = players - 1 - left - right
        if top < 0 or (left != right and top):
            continue
        for theirs in range(8, area.width // 6):
            across, down = cell(theirs)
            room = (
                area.width - (across + _AISLE * theirs) * (bool(left) + bool(right)),
                area.height - (down if top else 0),
            )
            ours = min(
                (room[0] - 4 * margin) / (_GRID_WIDTH + _PILES), (room[1] - trim - margin) / _GRID_HEIGHT
            )
            if across * top <= area.width and down * left <= room[1] and ours >= theirs * 1.35:
                legible = min(theirs / (_LEGIBLE * scale), 1) ** 2
                tried.append((ours**1.3 * theirs * legible, ours, theirs, left, top, right))
    _, ours, theirs, left, top, right = max(tried)

    across, down = cell(theirs)
    lower = Rect(area.left, area.top + (down if top else 0), area.width, area.height - (down if top else 0))
    ours_across = ours * (_GRID_WIDTH + _PILES) + 2 * margin
    sides = bool(left) + bool(right)
    spare = (area.width - ours_across - across * sides) / (1 + sides)
    side = across + spare / 2
    start = lower.left + (across + spare * (1.5 if right else 1.6) if left else spare / 2) + margin
    own = _place(Rect(start + ours * _PILES, lower.top, ours * _GRID_WIDTH, lower.height), ours, scale)

    def column(x: float, seats: int) -> list[Rect]:
        return [
            Rect(x, lower.top + at * lower.height / seats, side, lower.height / seats) for at in range(seats)
        ]

    row = [Rect(area.left + at * area.width / top, area.top, area.width / top, down) for at in range(top)]
    cells = [*reversed(column(area.left, left)), *row, *column(area.right - side, right)]
    stock, discard = (own.slots[slot].move(-ours * _PILES, 0) for slot in (0, 3))
    held = stock.move(ours * _PILES / 2, (discard.top - stock.top) / 2)
    return Seating((own, *(_place(each, theirs, scale) for each in cells)), stock, discard, held)
