"""Keeps track of where each tree of the garden lies, now and earlier in the deal.

A *moment* is a point in the deal, given as the number of moves in its history. The *bed* is the rectangle of
grid cells that is set aside for the trees, and that the camera shows.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from pygame import Rect, Vector2

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules import table as rules
from golfcards.games.bouquet.rules.moves import Join, Move, Place, Plant, Split
from golfcards.games.bouquet.rules.table import Tree, tree_of
from golfcards.games.bouquet.rules.view import Event, View
from golfcards.games.bouquet.scene.arranging import afresh, bed_around, settle
from golfcards.games.bouquet.scene.camera import Camera, Pose, Room
from golfcards.games.bouquet.scene.packing import Cell, Cells, Ground, bounds_of
from golfcards.table.paint.painter import Painter

STEM = 0.42  # of a card's width
_CLEARLY_LARGER = 1.12
_FIRST_MOMENT = 1  # A deal's history starts with the card that is laid for the first player.


def _cards_named(move: Move) -> Sequence[Card]:
    match move:
        case Place(card, _, onto) | Join(card, _, onto):
            return card, onto
        case Plant(card):
            return (card,)
    return move.cards if isinstance(move, Split) else ()


@dataclass(frozen=True)
class _Layout:
    """One arrangement of the garden: the grid cell of every card, and the area set aside for the trees."""

    trees: tuple[Tree, ...]
    cells: Cells
    bed: Rect
    room: Room  # that the bed was cut for

    @classmethod
    def of(cls, trees: tuple[Tree, ...], ground: Ground, room: Room) -> Self:
        return cls(trees, ground.cells, ground.bed, room)

    def fitted(self, room: Room) -> Self:
        """This layout with the area for its trees made as small as it can be without moving any tree."""
        bed = bed_around(self.cells, room)
        return self if (bed.size, room) == (self.bed.size, self.room) else replace(self, bed=bed, room=room)

    def within(self, room: Room) -> Self:
        """This layout, with the area for its trees refitted if the garden's size on screen has changed."""
        return self if room == self.room else self.fitted(room)

    @cached_property
    def worth_tidying(self) -> bool:
        room, size = self.room, self.bed.size
        if size == room.first_size:
            return False
        tidied = afresh(self.trees, room).bed.size
        larger = room.card_width(tidied) >= room.card_width(size) * _CLEARLY_LARGER
        return larger or room.overflow(tidied) < room.overflow(bounds_of(self.cells.values()).size)


@dataclass
class _Memory:
    """What is remembered of the garden at one point of the deal: its layout, picked cards and camera."""

    layout: _Layout
    picked: Cells = field(default_factory=dict)  # by the move that led to it
    pose: Pose | None = None  # of the camera, when the moment was last on show


class Plot:
    """Decides where the garden's cards go on the screen, and remembers their places after every past move."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.camera = Camera()
        self.cells: Cells = {}
        self.picked: dict[Card, Rect] = {}  # where the flowers and leaves of the last move lay
        self._past: dict[int, _Memory] = {}  # by moment
        self._shown: _Memory | None = None
        self._now: _Layout | None = None  # the layout of the moment on show, in today's room
        self._wants_tidying = False

    def rect(self, card: Card) -> Rect:
        return self.camera.rect(self.cells[card])

    def spot_rect(self, tree: Tree, spot: rules.Spot) -> Rect:
        x, y = self.cells[tree.placed[0][0]]  # The oldest card is at (0, 0) of its tree.
        return self.camera.rect((x + spot[0], y + spot[1]))

    def free_spot_under(self, rect: Rect, trees: Sequence[Tree]) -> tuple[str, Card] | None:
        """The free spot beside a tree that is nearest to the rectangle, or None if no spot is near.

        The spot is given as a move names it: a corner, and the card whose corner that is.
        """
        spots = [(self.spot_rect(tree, spot), name) for tree in trees for spot, name in tree.free.items()]
        near = [(Vector2(there.center).distance_to(rect.center), name) for there, name in spots]
        away, name = min(near, default=(0, None))
        return name if away < self.camera.width * 1.5 else None

    def where_picked(self, moment: int, card: Card) -> Rect | None:
        """The screen rectangle where a card lay until a pick took it off the table, or None if unknown.

        `moment` is the length of the history just after that pick. Only picks that were shown are remembered.
        """
        cell = self._past[moment].picked.get(card) if moment in self._past else None
        return self.camera.rect(cell) if cell else None

    def tidy(self) -> None:
        """Asks that the next `plan` call pack the trees closely, so the cards can be drawn larger."""
        self._wants_tidying = True

    @property
    def worth_tidying(self) -> bool:
        """Whether repacking the trees would make the cards clearly larger, or bring trees back into view."""
        return self._now is not None and self._now.worth_tidying

    def plan(
        self, area: Rect, trees: Sequence[Tree], before: View | None, events: Sequence[Event], moment: int
    ) -> None:
        """Decides where every tree lies in the garden, and pans the camera to show the last move.

        `before` is the game's view at the previous call, `events` are the moves made since, and `moment` is
        the length of the history. A moment that was laid out before looks as it did then.
        """
        camera, trees = self.camera, tuple(trees)
        view = area.inflate(-2, -2)
        room = Room(view.size, self._painter.scale)
        moved = self._moved(before, events) if events else self.cells
        leaving = (*events[-1].flowers, *events[-1].leaves) if events else ()
        picked = {card: moved[card] for card in leaving if card in moved}
        self.picked = {card: camera.rect(cell) for card, cell in picked.items()}
        returning = self._recalls(moment, trees) and moment == max(self._past)
        self._go_to_moment(moment, trees, moved if len(events) == 1 else None, room)
        memory = self._past[moment]
        memory.picked = memory.picked or picked
        if self._wants_tidying:
            memory.layout, self._wants_tidying = _Layout.of(trees, afresh(trees, room), room), False
            camera.fit()
        elif camera.wants_fit:
            memory.layout = memory.layout.fitted(room)
        if memory is not self._shown or self._now is None or self._now.room != room or camera.wants_fit:
            self._shown, self._now = memory, memory.layout.within(room)
        self.cells = self._now.cells
        camera.frame(self._now.bed, view, room.scale)
        if events and not returning:
            camera.reveal(
                [self.rect(card) for card in _cards_named(events[-1].move)[::-1] if card in self.cells]
            )

    def _recalls(self, moment: int, trees: tuple[Tree, ...]) -> bool:
        return moment in self._past and self._past[moment].layout.trees == trees

    def _go_to_moment(self, moment: int, trees: tuple[Tree, ...], moved: Cells | None, room: Room) -> None:
        """Prepares the garden's layout for a point in the deal: the remembered layout, or else a new one.

        `moment` is the length of the history at that point. If it is just one move on from the last layout,
        `moved` gives each card's cell after that move.
        """
        if self._shown:
            self._shown.pose = self.camera.pose
        if self._recalls(moment, trees):
            if pose := self._past[moment].pose:
                self.camera.restore(pose)
            return
        if moment in self._past:  # The game has taken another course.
            self._past = {at: memory for at, memory in self._past.items() if at < moment}
        if self._now and moved is not None:
            last = self._now.within(room)
            ground = settle(trees, last.trees, moved, last.bed, room)
        elif self._past and moment > _FIRST_MOMENT:
            last = self._past[min(self._past, key=lambda at: abs(at - moment))].layout.within(room)
            ground = settle(trees, last.trees, last.cells, last.bed, room)
        else:
            ground = afresh(trees, room)
        self._past[moment] = _Memory(_Layout.of(trees, ground, room))

    def _moved(self, before: View | None, events: Sequence[Event]) -> Cells:
        """Each card's grid cell in the last layout, updated for cards moved by a placement or join."""
        moved = dict(self.cells)
        match events[0].move if len(events) == 1 else None:
            case Place(card, corner, bud) | Join(card, corner, bud) if before and bud in moved:
                landing: Cell = rules.step(moved[bud], corner)
                mover = tree_of(before.trees, card)
                moved |= dict(mover.moved(card, landing)) if mover else {card: landing}
        return moved

    def knot(self, link: tuple[Card, Card]) -> Rect:
        """The small screen square between two linked cards, which the player clicks to cut their link."""
        side = max(self.camera.width * STEM, self._painter.px(16))
        middle = (Vector2(self.rect(link[0]).center) + self.rect(link[1]).center) / 2
        return Rect(middle - (side / 2, side / 2), (side, side))
