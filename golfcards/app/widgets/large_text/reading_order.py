"""Finds the structure in what a screen drew: what lies on which panel, and the rows and columns there."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from golfcards.app.widgets.large_text.pieces import (
    Box,
    Grid,
    Picture,
    Piece,
    Plot,
    Pressable,
    Row,
    Stack,
    Writing,
    all_in,
    around,
)
from golfcards.table.paint.painter import Painter

_SLACK = 3  # units by which neighbours may overlap
_FEWEST_IN_A_COLUMN = 4


def structure(pieces: list[Piece], painter: Painter) -> Piece:
    """One piece that holds all of these. Each panel in it has one piece inside."""
    outermost = _nested(pieces, painter.px(_SLACK))
    for each in outermost:
        if len(each.inside) > 1 and all(isinstance(one, Picture) and not one.inside for one in each.inside):
            each.inside = [_as_one(each.inside, painter)]  # A few cards on felt keep their arrangement.
        if each.inside and not isinstance(each, Grid | Plot):
            in_turn = isinstance(each, Picture)  # Places on a map have no rows, but an order.
            inner = (
                Row(around(each.inside), inside=[structure([one], painter) for one in each.inside])
                if in_turn
                else None
            )
            each.inside = [inner or structure(each.inside, painter)]
    return _cut(_joined(outermost, painter), painter.px(_SLACK))


def _nested(pieces: list[Piece], slack: int) -> list[Piece]:
    """Moves each piece into the first panel that it lies on, and returns those that lie on none."""
    buttons = [each.rect for each in pieces if isinstance(each, Pressable) and each.inside]
    outermost: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, Box) and any(each.contains(piece.rect) for each in buttons):
            continue  # a button's shadow
        holder = next((each for each in outermost if _holds(each, piece, slack)), None)
        (holder.inside if holder else outermost).append(piece)
    return outermost


def _holds(panel: Piece, piece: Piece, slack: int) -> bool:
    if isinstance(panel, Picture):
        return isinstance(piece, Pressable) and panel.rect.contains(piece.rect.scale_by(0.5))
    return isinstance(panel, Box) and panel.rect.inflate(slack, slack).contains(piece.rect.scale_by(0.8))


def _joined(pieces: list[Piece], painter: Painter) -> list[Piece]:
    """Makes one picture of any that overlap, with what is written on them."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        under = [group for group in groups if any(_lies_on(piece, each) for each in group)]
        groups = [group for group in groups if group not in under]
        groups.append(
            sorted([piece, *(each for group in under for each in group)], key=lambda each: each.order)
        )
    return [_as_one(group, painter) if len(group) > 1 else group[0] for group in groups]


def _lies_on(piece: Piece, other: Piece) -> bool:
    if not isinstance(other, Picture) or other.inside or piece.inside:
        return False
    if isinstance(piece, Writing):
        return not piece.pill and other.rect.contains(piece.rect.scale_by(0.6))
    return isinstance(piece, Picture) and other.rect.colliderect(piece.rect)


def _as_one(group: list[Piece], painter: Painter) -> Picture:
    rect = around(group)
    surface = Surface(rect.size, pygame.SRCALPHA)
    for each in group:
        if isinstance(each, Writing):
            drawn = painter.text(each.words, each.size, each.colour, each.bold)
        else:
            assert isinstance(each, Picture)
            drawn = each.surface
        surface.blit(drawn, drawn.get_rect(center=each.rect.move(-rect.x, -rect.y).center))
    return Picture(
        rect, surface, order=group[0].order, shows=tuple(at for each in group for at in each.shows)
    )


def _ink(piece: Piece, slack: int) -> Rect:
    """The piece's rectangle without the air at its edges."""
    air = 3 * slack if isinstance(piece, Writing) else slack
    return piece.rect.inflate(-min(slack, piece.rect.width - 1), -min(air, piece.rect.height - 1))


def _cut(pieces: list[Piece], slack: int) -> Piece:
    """Divides the pieces along a gap, again and again.

    A screen draws together what belongs together, so the best gap is the one that the drawing crossed least.
    """
    if len(pieces) == 1:
        return pieces[0]
    pieces = sorted(pieces, key=lambda each: each.order)
    cuts = []
    for axis in (1, 0):
        inks = {each: _ink(each, slack) for each in pieces}
        along = sorted(pieces, key=lambda each: inks[each][axis])
        reach = inks[along[0]].bottomright[axis]
        for at, piece in enumerate(along[1:], 1):
            if inks[piece][axis] >= reach:
                before = set(along[:at])
                crossings = sum((one in before) != (other in before) for one, other in pairwise(pieces))
                cuts.append(
                    (_cost(crossings, not axis, min(at, len(along) - at)), not axis, along[:at], along[at:])
                )
            reach = max(reach, inks[piece].bottomright[axis])
    if not cuts:
        return Row(around(pieces), inside=pieces)
    _, is_row, *halves = min(cuts, key=lambda cut: cut[0])
    kind = Row if is_row else Stack
    parts = [_cut(half, slack) for half in halves]
    inside = [each for part in parts for each in (part.inside if type(part) is kind else [part])]
    return kind(around(pieces), inside=inside)


def _cost(crossings: int, is_upright: bool, smaller_half: int) -> float:
    """Two columns that were drawn one after the other are parted first. Otherwise lines come first."""
    if not is_upright:
        return crossings
    return 0 if crossings == 1 and smaller_half >= _FEWEST_IN_A_COLUMN else crossings + 1.5


def is_whole(piece: Piece) -> bool:
    """Whether all the text in it has its proper size."""
    return all(each.is_whole for each in all_in(piece) if isinstance(each, Writing))
