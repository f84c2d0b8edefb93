"""Where each tree of the garden lies, and the camera that looks at them."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules import table as rules
from golfcards.games.bouquet.rules.moves import Join, Move, Place, Plant, Split
from golfcards.games.bouquet.rules.table import Tree, tree_of
from golfcards.games.bouquet.rules.view import Event, View
from golfcards.games.bouquet.scene.camera import Camera
from golfcards.games.bouquet.scene.packing import Cell, Cells, bounds_of, pack
from golfcards.table.paint.painter import Painter

STEM = 0.42  # of a card's width


def _named(move: Move) -> Sequence[Card]:
    match move:
        case Place(card, _, onto) | Join(card, _, onto):
            return card, onto
        case Plant(card):
            return (card,)
    return move.cards if isinstance(move, Split) else ()


class Plot:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.camera = Camera()
        self.cells: Cells = {}
        self.picked: dict[Card, Rect] = {}  # where the flowers and leaves of the last move lay
        self._packed: object = None

    def rect(self, card: Card) -> Rect:
        return self.camera.rect(self.cells[card])

    def spot_rect(self, tree: Tree, spot: rules.Spot) -> Rect:
        x, y = self.cells[tree.placed[0][0]]  # The oldest card is at (0, 0) of its tree.
        return self.camera.rect((x + spot[0], y + spot[1]))

    def free_spot_under(self, rect: Rect, trees: Sequence[Tree]) -> tuple[str, Card] | None:
        """The corner and bud of the nearest free spot, if one is near."""
        spots = [(self.spot_rect(tree, spot), name) for tree in trees for spot, name in tree.free.items()]
        near = [(Vector2(there.center).distance_to(rect.center), name) for there, name in spots]
        away, name = min(near, default=(0, None))
        return name if away < self.camera.width * 1.5 else None

    def plan(
        self, area: Rect, trees: Sequence[Tree], before: View | None, events: Sequence[Event], moment: int
    ) -> None:
        """Gives every tree a place, and turns the camera to the last move."""
        painter, camera = self._painter, self.camera
        last, moved = events[-1] if events else None, self._moved(before, events)
        leaving = (*last.flowers, *last.leaves) if last else ()
        self.picked = {card: camera.rect(moved[card]) for card in leaving if card in moved}
        view = area.inflate(-painter.px(8), -painter.px(8))
        if (trees, view) != self._packed:
            self._packed = trees, view
            self.cells = pack(trees, moved, camera.room(view, painter.scale))
        camera.frame(bounds_of(self.cells), view, painter.scale)
        if events:
            camera.reveal([self.rect(card) for card in _named(events[-1].move)[::-1] if card in self.cells])

    def _moved(self, before: View | None, events: Sequence[Event]) -> Cells:
        """The old places, with the cards of the last placement or join where they landed."""
        moved = dict(self.cells)
        match events[0].move if len(events) == 1 else None:
            case Place(card, corner, bud) | Join(card, corner, bud) if before and bud in moved:
                landing: Cell = rules.step(moved[bud], corner)
                mover = tree_of(before.trees, card)
                moved |= dict(mover.moved(card, landing)) if mover else {card: landing}
        return moved

    worth_tidying = True

    def tidy(self) -> None:
        pass

    def where_picked(self, moment: int, card: Card) -> Rect | None:
        return None

    def knot(self, link: tuple[Card, Card]) -> Rect:
        side = max(self.camera.width * STEM, self._painter.px(16))
        middle = (Vector2(self.rect(link[0]).center) + self.rect(link[1]).center) / 2
        return Rect(middle - (side / 2, side / 2), (side, side))
