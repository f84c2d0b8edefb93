"""One frame as a list of what is drawn where, so that only what differs from the last is drawn again."""

from collections.abc import Callable, Hashable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface, transform


class _Stroke(NamedTuple):
    key: Hashable  # equal in two frames if it paints the same pixels
    area: Rect  # that it may change
    corner: tuple[int, int]
    source: Surface | Callable[[Surface], None]


class Frame:
    """Collects the pictures of one frame, and finds the areas that differ from an earlier frame's.

    A picture must not be changed once it has been put in one.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.whole = Rect((0, 0), size)
        self.clip: Rect | None = None
        self._strokes: list[_Stroke] = []

    @property
    def visible(self) -> Rect:
        return self.clip or self.whole

    def put(self, picture: Surface, place: Rect | tuple[int, int]) -> None:
        corner = place[0], place[1]
        if area := self.visible.clip(corner, picture.size):
            # A part of a picture is a new object after each layout, but its parent stays.
            key = picture.get_abs_parent(), picture.get_abs_offset(), corner, *area
            self._strokes.append(_Stroke(key, area, corner, picture))

    def fill(self, colour: str, rect: Rect) -> None:
        """Adds a rectangle of one solid colour."""

        def draw(surface: Surface) -> None:
            # Surface.fill bypasses the processor's cache, and takes ten times as long on a narrow strip.
            dot, part = Surface((1, 1), 0, surface), surface.get_clip()
            dot.fill(colour)
            transform.scale(dot, part.size, surface.subsurface(part))

        if area := self.visible.clip(rect):
            self._strokes.append(_Stroke((colour, *area), area, (0, 0), draw))

    def stretch(self, picture: Surface, rect: Rect) -> None:
        """Adds a picture in the screen's own format, roughly scaled to fill a rectangle."""

        def draw(surface: Surface) -> None:
            # Scaling straight onto the screen takes a quarter of the time, but knows no clipping.
            if surface.get_clip().contains(rect):
                transform.scale(picture, rect.size, surface.subsurface(rect))
            else:
                surface.blit(transform.scale(picture, rect.size), rect)

        if area := self.visible.clip(rect):
            self._strokes.append(_Stroke((picture, *rect, *area), area, (0, 0), draw))

    def call(self, draw: Callable[[Surface], None], area: Rect) -> None:
        """Adds a function that draws by itself within this area.

        The area counts as changed in every frame.
        """
        self._strokes.append(_Stroke(object(), self.visible.clip(area), (0, 0), draw))

    def changes_since(self, before: "Frame | None") -> list[Rect]:
        if before is None or before.whole != self.whole:
            return [self.whole]
        common = {each.key for each in self._strokes} & {each.key for each in before._strokes}
        changed = [each.area for each in self._strokes + before._strokes if each.key not in common]
        now, then = ([each for each in frame._strokes if each.key in common] for frame in (self, before))
        for one, other in zip_longest(now, then):
            if not (one and other and one.key == other.key):  # Their order has changed.
                changed += [each.area for each in (one, other) if each]
        return _merged(changed)

    def paint(self, surface: Surface, areas: Sequence[Rect]) -> None:
        """Paints these areas of the frame on the surface.

        The surface is not cleared first, so a frame's first picture must be a background.
        """
        reach = [each.area for each in self._strokes]
        for area in areas:
            for at in area.collidelistall(reach):
                _, own, corner, source = self._strokes[at]
                surface.set_clip(own.clip(area))
                if isinstance(source, Surface):
                    surface.blit(source, corner)
                else:
                    source(surface)
        surface.set_clip(None)


def _merged(areas: Sequence[Rect]) -> list[Rect]:
    """Merges overlapping areas, and returns a few that cover them all without overlapping."""
    merged: list[Rect] = []
    for area in areas:
        while (at := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(at))
        merged.append(area)
    return merged
