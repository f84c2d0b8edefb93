"""Moves parts of a table to its other side, for a left-handed player."""

from pygame import Rect


def mirrored(rect: Rect, area: Rect) -> Rect:
    """Where the rectangle lies if the area's left and right are swapped."""
    return rect.move_to(left=area.left + area.right - rect.right)
