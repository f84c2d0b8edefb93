"""Lists the placements, cuts and joins that a table allows."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from golfcards.core.cards import Card
from golfcards.games.bouquet.rules.moves import Join, Place, Split
from golfcards.games.bouquet.rules.table import Spot, Tree


def placements(trees: Sequence[Tree], hand: Sequence[Card]) -> Iterator[tuple[Place, Tree, Spot]]:
    """Every legal placement of a hand card, with the tree and the spot that it goes to."""
    for card in hand:
        for tree in trees:
            for spot, (corner, onto) in tree.free.items():
                if tree.fits(card, spot):
                    yield Place(card, corner, onto), tree, spot


def splits(tree: Tree) -> list[Split]:
    """Every cut that breaks a single link or takes off a single card."""
    parts = list(tree.cuts.values())
    for card in tree.spots:
        # A card with one leaf is cut off by its link, so only cards on loops are new here.
        if len(tree.leaves(card)) > 1 and len(tree.parts(tree.spots.keys() - {card})) == 1:
            parts.append((card,))
    return list(map(Split, parts))


def dockings(mover: Tree, target: Tree) -> Iterator[tuple[Join, list[tuple[Card, Spot]]]]:
    """Yields each distinct legal move that joins `mover` onto `target`, with the moved cards' new spots."""
    tried = set()
    for spot, (corner, onto) in target.free.items():
        for card, (x, y) in mover.placed:
            shift = spot[0] - x, spot[1] - y
            if shift not in tried and target.fits(card, spot):
                tried.add(shift)
                moved = mover.moved(card, spot)
                if all(target.fits(*each) for each in moved):
                    yield Join(card, corner, onto), moved


def joins(trees: Sequence[Tree]) -> Iterator[Join]:
    """Every legal move that joins two trees.

    Sliding either tree onto the other gives the same result, so only the smaller tree's move is listed.
    """
    for pair in combinations(trees, 2):
        target, mover = sorted(pair, key=lambda tree: -len(tree.placed))
        for move, _ in dockings(mover, target):
            yield move
