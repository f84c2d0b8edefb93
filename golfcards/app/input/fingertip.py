"""Finds what a finger means to press, when it lands a little off a small target."""

import math
from collections.abc import Sequence

from pygame import Rect

Point = tuple[int, int]
FINGERTIP = 44  # units, across and down


def aim(point: Point, targets: Sequence[Rect], fingertip: int) -> Point:
    """The point itself if it is on a target, or else the nearest point of a small target within reach.

    A target reaches as far as it would if it were `fingertip` pixels square.
    """
    within_reach = (
        _nearest_point(each, point)
        for each in targets
        if each.inflate(max(fingertip - each.width, 0), max(fingertip - each.height, 0)).collidepoint(point)
    )
    return min(within_reach, key=lambda each: math.dist(each, point), default=point)


def _nearest_point(rect: Rect, point: Point) -> Point:
    return Rect(point, (1, 1)).clamp(rect).topleft
