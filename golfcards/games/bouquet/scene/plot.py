"""Says where on the screen each card, link and free corner of the garden is."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Vector2

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules.moves import Join, Move, Place, Plant, Split
from golfcards.games.bouquet.rules.table import CORNERS, Spot, Tree
from golfcards.games.bouquet.rules.view import View
from golfcards.games.bouquet.scene.arranging import Arranger
from golfcards.games.bouquet.scene.camera import Camera, Room
from golfcards.games.bouquet.scene.grid import LINK, Cells
from golfcards.table.paint.cards import ASPECT

# In card widths.
KNOT, SHOOT = 0.36, 0.46
_SHOOT_OUT = 0.09  # from a card's corner to the middle of the shoot on it, across and down
_WITHIN_REACH = 1.2  # of a place
_LEAST_KNOT, _LEAST_KNOT_BY_TOUCH = 16, 26  # units


def _cards_named(move: Move) -> Sequence[Card]:
    match move:
        case Place(card, _, onto) | Join(card, _, onto):
            return card, onto
        case Plant(card):
            return (card,)
    return move.cards if isinstance(move, Split) else ()


def shoot_centre(corner: str) -> tuple[float, float]:
    """The middle of the gold shoot that marks a free corner, in fractions of its card."""
    across, down = CORNERS[corner]
    return 0.5 + across * (0.5 + _SHOOT_OUT), 0.5 + down * (0.5 + _SHOOT_OUT / ASPECT)


def corners_at(tree: Tree, spot: Spot) -> list[tuple[Card, str]]:
    """The cards of the tree that a card on this free spot would touch, each with the corner touched."""
    around = {corner: (spot[0] - across, spot[1] - down) for corner, (across, down) in CORNERS.items()}
    return [(tree.at[there], corner) for corner, there in around.items() if there in tree.at]


class Plot:
    """Puts the garden of one view after another on the screen."""

    def __init__(self) -> None:
        self.camera = Camera()
        self.cells: Cells = {}
        self.picked: dict[Card, Rect] = {}  # where the flowers and leaves of the last move lay
        self.docked: dict[Card, Rect] = {}  # and the rest of a tree that was joined to pick them
        self._arranger = Arranger()
        self._least_knot = 0.0  # pixels

    def plan(
        self, room: Room, view: View, follows_a_move: bool = False, shown: Iterable[object] = ()
    ) -> None:
        """Shows the view's garden. If it follows a move, the camera pans to that, should it need to.

        The view also takes in where the moves in `shown` would put their cards.
        """
        arrangement, camera = self._arranger.arrange(view), self.camera
        self.picked, self.docked = (
            {card: camera.rect(cell) for card, cell in cells.items() if follows_a_move}
            for cells in (arrangement.picked, arrangement.docked)
        )
        self.cells = arrangement.cells
        self._least_knot = (_LEAST_KNOT_BY_TOUCH if room.by_touch else _LEAST_KNOT) * room.scale
        coming = (arrangement.landed(move) for move in shown if isinstance(move, Place | Join))
        camera.frame((cell for cells in (self.cells, *coming) for cell in cells.values()), room)
        named = _cards_named(view.history[-1].move) if follows_a_move else ()
        camera.reveal([self.rect(card) for card in named[::-1] if card in self.cells])

    def rect(self, card: Card) -> Rect:
        return self.camera.rect(self.cells[card])

    def spot_rect(self, tree: Tree, spot: Spot) -> Rect:
        """Where a card would lie on this spot of the tree."""
        x, y = self.cells[tree.placed[0][0]]  # The oldest card is at (0, 0) of its tree.
        return self.camera.rect((x + LINK * spot[0], y + LINK * spot[1]))

    def shoots(self, tree: Tree, spot: Spot) -> list[Rect]:
        """The shoots that mark a free spot: one on each card that it touches."""
        return [self._shoot(card, corner) for card, corner in corners_at(tree, spot)]

    def place_rect(self, tree: Tree, spot: Spot) -> Rect:
        """Where to press for a free spot: its shoot, or two that are side by side."""
        first, *rest = self.shoots(tree, spot)
        return first.unionall([each for each in rest if each.x == first.x or each.y == first.y][:1])

    def _shoot(self, card: Card, corner: str) -> Rect:
        rect, (x, y), side = self.rect(card), shoot_centre(corner), SHOOT * self.camera.width
        return Rect(rect.x + x * rect.width - side / 2, rect.y + y * rect.height - side / 2, side, side)

    def free_spot_near(self, point: tuple[int, int], trees: Sequence[Tree]) -> tuple[Tree, Spot] | None:
        """The free spot of these trees that is nearest to the point, or None if no spot is near."""

        def away(found: tuple[Tree, Spot]) -> float:
            # Measured from between the mark and the card's place, since a player may aim at either.
            place = self.spot_rect(*found).center
            return min(
                Vector2(each.center).lerp(place, 0.3).distance_to(point) for each in self.shoots(*found)
            )

        nearest = min(((tree, spot) for tree in trees for spot in tree.free), key=away, default=None)
        return nearest if nearest and away(nearest) < _WITHIN_REACH * self.camera.width else None

    def knot(self, link: tuple[Card, Card]) -> Rect:
        """The small screen square between two linked cards, which the player clicks to cut their link."""
        side = max(self.camera.width * KNOT, self._least_knot)
        middle = (Vector2(self.rect(link[0]).center) + self.rect(link[1]).center) / 2
        return Rect(middle - (side / 2, side / 2), (side, side))
