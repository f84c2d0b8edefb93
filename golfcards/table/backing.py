"""What lies under a card and goes wherever it goes, such as the ground of a garden.

All the cards' backings are drawn before any card, a layer at a time, so that neighbours' plates merge.
"""

from collections.abc import Hashable, Iterable
from functools import cache
from itertools import product
from math import ceil
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from golfcards.table.paint.frame import Frame
from golfcards.table.paint.painter import Painter
from golfcards.table.paint.shapes import in_passing
from golfcards.table.paint.theme import Colour

_UNNOTICED = 0.09  # A picture in passing may be too large or small by this share, which saves scaling it.
_WHOLE_UP_TO = 170  # pixels of a card's width. A larger one's plate is quicker to draw in parts.


class Plate(NamedTuple):
    """A rounded rectangle of one solid colour, centred on its card and measured in card widths."""

    name: Hashable
    layer: int
    colour: Colour
    size: tuple[float, float]
    radius: float
    rim: float = 0  # If not 0, only so much of its edge can show, and the rest is not drawn.

    def uncovered(self) -> "Plate":
        """The plate with no card on it."""
        return self._replace(rim=0)


class Piece(NamedTuple):
    """A picture, drawn for the card's size at rest."""

    name: Hashable
    layer: int
    picture: Surface
    centre: tuple[float, float]  # in fractions of the card


Backing = Plate | Piece


class Laid(NamedTuple):
    """One backing in one frame."""

    backing: Backing
    card: FRect  # which is smaller than the real one while the backing grows out from under that
    width_at_rest: int
    clip: Rect | None


def draw_backings(frame: Frame, painter: Painter, backings: Iterable[Laid]) -> None:
    @cache  # for this frame, in which many cards want the same
    def scaled(picture: Surface, share: float, slack: float = _UNNOTICED) -> Surface:
        size = round(picture.width * share / 2) * 2, round(picture.height * share / 2) * 2
        return picture if abs(share - 1) <= slack else in_passing(picture, size)

    for backing, card, width_at_rest, frame.clip in sorted(backings, key=lambda each: each.backing.layer):
        share = round(card.width / width_at_rest, 2)
        if isinstance(backing, Plate) and width_at_rest <= _WHOLE_UP_TO:
            size = round(backing.size[0] * width_at_rest), round(backing.size[1] * width_at_rest)
            picture = scaled(
                painter.box(size, round(backing.radius * width_at_rest), backing.colour), share, 0
            )
            frame.put(picture, picture.get_rect(center=card.center))
        elif isinstance(backing, Plate):
            radius = round(backing.radius * width_at_rest)
            disc = painter.box((2 * radius, 2 * radius), radius, backing.colour)
            _draw_plate(frame, backing, card, scaled(disc, share))
        else:
            picture, (x, y) = scaled(backing.picture, share), backing.centre
            frame.put(picture, picture.get_rect(center=(card.x + x * card.width, card.y + y * card.height)))
    frame.clip = None


def _draw_plate(frame: Frame, plate: Plate, card: FRect, disc: Surface) -> None:
    """Draws a plate as a few fills and the quarters of a disc, leaving out what cannot show."""
    rect = Rect(0, 0, plate.size[0] * card.width, plate.size[1] * card.width).move_to(center=card.center)
    radius, rim = disc.width // 2, ceil(plate.rim * card.width)
    across, down = rect.width - 2 * radius, rect.height - 2 * radius
    if rim:
        for left in rect.left, rect.right - rim:
            frame.fill(plate.colour, Rect(left, rect.top + radius, rim, down))
    else:
        frame.fill(plate.colour, Rect(rect.left, rect.top + radius, rect.width, down))
    for top in rect.top, rect.bottom - (rim or radius):
        frame.fill(plate.colour, Rect(rect.left + radius, top, across, rim or radius))
    for x, y in product((0, 1), repeat=2):
        quarter = disc.subsurface(radius * x, radius * y, radius, radius)
        frame.put(quarter, (rect.left + (radius + across) * x, rect.top + (radius + down) * y))
