"""Decides where each tree lies in the garden.

After a move the trees shift as little as possible. They can also be packed from scratch, so that the cards
are as large as possible.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import hypot

from pygame import Rect

from golfcards.games.bouquet.rules.table import Tree
from golfcards.games.bouquet.scene.camera import PITCH, Room, Size
from golfcards.games.bouquet.scene.packing import Cell, Cells, Ground, Shape, bounds_of

# Costs, in card widths of travel.
_CROWDING = 0.2  # for each cell that two trees' rings share
_PUSHING = 20.0  # for each untouched tree that is pushed aside

# With more than this share of its cells claimed, a bed grows: pushing would go on at every other move.
_FULL = 0.3
_FULL_FIRST = 0.45  # The size that a game starts with is worth a few more pushes.
_PUSHES_TRIED = 12


def settle(
    trees: Sequence[Tree], untouched: Collection[Tree], wanted: Cells, bed: Rect, room: Room
) -> Ground:
    """Arranges the trees in the garden after a move, with each card as near as can be to its `wanted` cell.

    The trees that the move did not touch get their places first, then the others, largest first. A tree that
    cannot stay where it is takes the nearest gap. Failing that it pushes others aside, unless `bed`, the area
    that holds the trees, is so full that they would soon be pushed again. Only then does that area grow,
    which makes the cards smaller.
    """
    still = [Shape(tree.spots) for tree in trees if tree in untouched]
    touched = [Shape(tree.spots) for tree in trees if tree not in untouched]
    touched.sort(key=lambda shape: -len(shape.spots))
    homes = {shape: _home(shape, wanted, bed) for shape in still + touched}
    reach = bounds_of(cell for shape in touched for cell in shape.at(homes[shape]).values())
    sizes = room.sizes_after(bed.size, max((shape.width for shape in homes), default=0))
    grown = bed
    while not (ground := _settle_in(grown, homes, touched, room)):
        grown = _grown(bed, next(sizes), reach)
    return ground


def _grown(bed: Rect, size: Size, toward: Rect) -> Rect:
    """Enlarges `bed`, the area that holds the trees, to this size, on the two sides nearest `toward`.

    Growing on all four sides would only add strips too narrow to hold a tree.
    """
    left = bed.right - size[0] if toward.centerx < bed.centerx else bed.left
    top = bed.bottom - size[1] if toward.centery < bed.centery else bed.top
    return Rect((left, top), size)


def _home(shape: Shape, wanted: Cells, bed: Rect) -> Cell:
    """The preferred place for a tree: the one that puts the most of its cards on their `wanted` cells.

    A new tree, whose cards have no wanted cells, prefers the middle of the rectangle `bed`.
    """
    votes = Counter(
        (wanted[card][0] - x, wanted[card][1] - y) for card, (x, y) in shape.spots.items() if card in wanted
    )
    return votes.most_common(1)[0][0] if votes else _centred((shape.width, shape.height), bed).topleft


def _centred(size: Size, on: Rect) -> Rect:
    return Rect(on.centerx - size[0] // 2, on.centery - size[1] // 2, *size)


def _settle_in(
    bed: Rect, homes: Mapping[Shape, Cell], touched: Collection[Shape], room: Room
) -> Ground | None:
    """Arranges the trees in the rectangle `bed`, each at or near its preferred place in `homes`.

    Returns None if the trees do not fit.
    """
    if any(shape.width > bed.width or shape.height > bed.height for shape in homes):
        return None
    ground, waiting = Ground(bed), []
    for shape, home in homes.items():
        if ground.takes(shape, home):
            ground = ground.plus(shape, home)
        else:
            waiting.append(shape)
    weights = {shape: float(len(shape.spots)) for shape in touched}
    full = _FULL_FIRST if bed.size == room.first_size else _FULL
    if sum(shape.claim.bit_count() for shape in homes) <= full * bed.width * bed.height:
        weights = {shape: _PUSHING + len(shape.spots) for shape in homes} | weights
    for shape in waiting:
        if not (settled := _squeeze_in(ground, shape, homes[shape], weights)):
            return None
        ground = settled
    return ground


def _travel(start: Cell, end: Cell) -> float:
    return hypot((end[0] - start[0]) * PITCH[0], (end[1] - start[1]) * PITCH[1])


def _nearest(ground: Ground, shape: Shape, home: Cell) -> Cell | None:
    return min(
        ground.vacancies(shape, ground.in_bed(shape)),
        key=lambda place: _travel(home, place) + _CROWDING * ground.crowding(shape, place),
        default=None,
    )


def _squeeze_in(ground: Ground, shape: Shape, home: Cell, weights: Mapping[Shape, float]) -> Ground | None:
    """The arrangement with one more tree, put as near as possible to `home`, its blocked first choice.

    If there is no gap, the trees in `weights` may be pushed aside, each at the cost given there. Returns None
    if even that fails.
    """
    if place := _nearest(ground, shape, home):
        return ground.plus(shape, place)

    def upheaval(place: Cell) -> float:
        return _travel(home, place) + sum(weights[other] for other in ground.in_the_way(shape, place))

    def cost(after: Ground) -> float:
        travel = sum(_travel(old, after.places[other]) for other, old in ground.places.items())
        return upheaval(after.places[shape]) + travel

    places = ground.minus(list(weights)).vacancies(shape, ground.in_bed(shape))
    trials = (_pushed(ground, shape, place) for place in sorted(places, key=upheaval)[:_PUSHES_TRIED])
    return min(filter(None, trials), key=cost, default=None)


def _pushed(ground: Ground, shape: Shape, place: Cell) -> Ground | None:
    """The arrangement with this tree put at `place`, and each tree in its way moved to the nearest gap.

    Returns None if one of those trees finds no gap.
    """
    others = ground.in_the_way(shape, place)
    trial = ground.minus(others).plus(shape, place)
    for other in sorted(others, key=lambda each: -len(each.spots)):
        if not (vacancy := _nearest(trial, other, ground.places[other])):
            return None
        trial = trial.plus(other, vacancy)
    return trial


def afresh(trees: Sequence[Tree], room: Room) -> Ground:
    """Arranges all the trees from scratch, centred in the smallest area of the garden that holds them."""
    shapes = sorted(
        (Shape(tree.spots) for tree in trees), key=lambda shape: (-shape.height, -len(shape.spots))
    )
    sizes = room.sizes_after(room.first_size, max((shape.width for shape in shapes), default=0))
    bed = Rect((0, 0), room.first_size)
    while not (ground := _fill(bed, shapes, roomy=True) or _fill(bed, shapes, roomy=False)):
        bed = Rect((0, 0), next(sizes))
    return Ground(_centred(bed.size, bounds_of(ground.cells.values())), ground.places)


def _fill(bed: Rect, shapes: Sequence[Shape], roomy: bool) -> Ground | None:
    """Packs the trees row by row into the rectangle `bed`, or returns None if they do not fit.

    If `roomy`, they are spaced more widely, so that no cell is next to two trees.
    """
    if sum((shape.ring if roomy else shape.claim).bit_count() for shape in shapes) > bed.width * bed.height:
        return None
    ground = Ground(bed)
    for shape in shapes:
        for place in ground.vacancies(shape, ground.in_bed(shape)):
            if not (roomy and ground.crowding(shape, place)):
                ground = ground.plus(shape, place)
                break
        else:
            return None
    return ground


def bed_around(cells: Cells, room: Room) -> Rect:
    """The smallest area for the trees that holds the cards where they lie now, as a rectangle of cells.

    The area is never smaller than the one that a deal starts with.
    """
    bounds, size = bounds_of(cells.values()), room.first_size
    sizes = room.sizes_after(size, bounds.width)
    while size[0] < bounds.width or size[1] < bounds.height:
        size = next(sizes)
    return _centred(size, bounds)
