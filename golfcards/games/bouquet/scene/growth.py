"""What grows under and around a garden card: its patch of ground, and the petals of a bud."""

from pygame import Rect

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules.table import Tree
from golfcards.games.bouquet.scene.grid import PATCH
from golfcards.table.backing import Backing, Piece, Plate
from golfcards.table.paint import theme
from golfcards.table.paint.canvas import Canvas
from golfcards.table.paint.cards import ASPECT
from golfcards.table.paint.painter import Painter
from golfcards.table.paint.shapes import paint

BLUSH = "#ffd3e2"  # the paper of a bud
_RIM, _CORNER = 0.06, 0.62  # in card widths
_EDGE, _GROUND, _PLANTS = range(3)  # the layers
# Where two cards' patches meet, the soil of each covers the other's rim of grass.
_GRASS = Plate("grass", _EDGE, "#5da352", PATCH, _CORNER, rim=_RIM * 1.5)
_SOIL = Plate(
    "soil", _GROUND, "#4a3423", (PATCH[0] - 2 * _RIM, PATCH[1] - 2 * _RIM), _CORNER - _RIM, rim=0.42
)

# A fan of petals is drawn pointing up from (0, 0), which lies on the card's edge. 100 is a card's width.
_PETAL = "M0 22C-20 8-24-14-12-27C-8-32-3-33 0-29C3-33 8-32 12-27C24-14 20 8 0 22Z"
_THROAT = "M0 16C-10 4-11-9 0-20C11-9 10 4 0 16Z"
_SEPAL = "M0 12C-13 2-11-10 0-21C11-10 13 2 0 12Z"


def _fan(part: str, leanings: tuple[tuple[int, int], ...]) -> str:
    return "".join(
        f'<g transform="translate({x} {abs(x) / 7}) rotate({turn})">{part}</g>' for x, turn in leanings
    )


_OPEN = _fan(
    f'<path d="{_PETAL}" {paint("#f27ba0", "#a8365e", 1.6)}/><path d="{_THROAT}" {paint("#fbcdd6")}/>',
    ((-16, -30), (16, 30), (0, 0)),
)
_TIP = _fan(f'<path d="{_SEPAL}" {paint("#f9c3d3", "#a8365e", 1.4)}/>', ((0, 0),))
_CLOSED = _TIP + _fan(f'<path d="{_SEPAL}" {paint("#6db854", "#24591f", 1.4)}/>', ((-6, -52), (6, 52)))
_FAN_BOX = 96, 36
_SIDES = {0: (0.5, 0.0), 90: (1.0, 0.5), 180: (0.5, 1.0), 270: (0.0, 0.5)}  # by how far the fan is turned
_PETALS = {2: _CLOSED, 3: _OPEN}  # by the card's leaves


def backing(tree: Tree, card: Card, width: int, painter: Painter) -> tuple[Backing, ...]:
    """All that lies under this card of the tree, when cards are so wide."""
    leaves = len(tree.leaves(card))
    petals = (_petals(leaves, turn, width, painter) for turn in _SIDES if leaves in _PETALS)
    return _GRASS, _SOIL, *petals


def lay_bare_patch(canvas: Canvas, card: Rect, outline: str | None) -> None:
    """Draws a patch with no card on it."""
    for plate in _GRASS, _SOIL:
        size = round(plate.size[0] * card.width), round(plate.size[1] * card.width)
        canvas.put(
            canvas.painter.box(size, round(plate.radius * card.width), plate.colour), center=card.center
        )
    canvas.put(canvas.painter.ring(card.size, outline or theme.OUTLINE), center=card.center)


def _petals(leaves: int, turn: int, width: int, painter: Painter) -> Piece:
    """The petals on one side of a card."""
    long, deep = _FAN_BOX
    box = (deep, long) if turn % 180 else (long, deep)
    x, y = _SIDES[turn]
    root = (1 - x) * box[0], (1 - y) * box[1]
    body = f'<g transform="translate({root[0]} {root[1]}) rotate({turn})">{_PETALS[leaves]}</g>'
    picture = painter.drawing(body, (round(box[0] * width / 100), round(box[1] * width / 100)), box)
    reach = (deep - 2) / 100
    return Piece((leaves, turn), _PLANTS, picture, (x + (x - 0.5) * reach, y + (y - 0.5) * reach / ASPECT))
