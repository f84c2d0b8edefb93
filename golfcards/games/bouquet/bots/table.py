"""The compact form of a tree that the bots search with: spots are integers, and card sets are bit masks."""

from golfcards.games.bouquet.bots.bits import ABOVE, BELOW, EVERY_CARD, NUMBERS
from golfcards.games.bouquet.rules import table

_WIDTH = 128  # more than any tree can span


def spot_number(spot: table.Spot) -> int:
    """Encodes an (x, y) spot on a tree's grid as one integer, for speed.

    The grid is turned by 45 degrees, so the spots at a card's corners differ from its own by 1 or by one row.
    """
    x, y = spot
    return (x + y) // 2 + (y - x) // 2 * _WIDTH


STEPS = {corner: spot_number(step) for corner, step in table.CORNERS.items()}
_CORNERS = tuple((step, BELOW if step > 0 else ABOVE) for step in STEPS.values())


class Tree:
    """A tree of linked cards, in the fast, immutable form that the bots search with.

    The tree caches the outcome of each move made on it, since a search tries the same moves many times.
    """

    __slots__ = (
        "_grown",
        "_joins",
        "_key",
        "_splits",
        "at",
        "buds",
        "cards",
        "free",
        "gaps",
        "pockets",
        "tips",
    )

    def __init__(self, at: dict[int, int]) -> None:
        free: dict[int, int] = {}
        touched: dict[int, int] = {}
        gaps: dict[int, list[int]] = {}
        cards = tips = 0
        for spot, card in at.items():
            gaps[card] = empty = []
            for step, fitting in _CORNERS:
                corner = spot + step
                if corner not in at:
                    empty.append(corner)
                    if corner in free:
                        free[corner] &= fitting[card]
                        touched[corner] = touched.get(corner, 1) + 1
                    else:
                        free[corner] = fitting[card]
            cards |= 1 << card
            if len(empty) > 2:
                tips |= 1 << card
        self.at = at
        self.cards = cards
        self.tips = tips  # the cards with at most one leaf, which a join can usually bring to a corner
        self.free = free  # the cards that fit each free spot
        self.gaps = gaps  # each card's free corners
        self.buds = [card for card, empty in gaps.items() if len(empty) <= 2]  # within a turn of blooming
        self.pockets = [spot for spot, around in touched.items() if around > 2]  # with 3 or 4 neighbours
        # Trees that remembered each other would form cycles, and collecting those makes the window stutter.
        self._key = object()
        self._grown: dict[tuple[object, int], Growth] = {}
        self._joins: dict[object, list[int]] = {}
        self._splits: dict[int, tuple[Tree, ...]] | None = None

    @staticmethod
    def of(tree: table.Tree) -> "Tree":
        return Tree({spot_number(spot): NUMBERS[card] for card, spot in tree.placed})

    def with_card(self, card: int, spot: int) -> "Growth":
        """The trees and flowers that result from placing the card on this spot."""
        growth = self._grown.get((card, spot))
        if growth is None:
            growth = self._grown[card, spot] = _bloom({**self.at, spot: card})
        return growth

    def with_tree(self, mover: "Tree", shift: int) -> "Growth":
        """The trees left and the flowers picked when `mover` is slid by the offset `shift` onto this tree."""
        growth = self._grown.get((mover._key, shift))
        if growth is None:
            moved = {spot + shift: card for spot, card in mover.at.items()}
            growth = self._grown[mover._key, shift] = _bloom(self.at | moved)
        return growth

    def links_with(self, mover: "Tree", shift: int) -> set[int]:
        """The links made by sliding `mover` onto this tree by `shift`, each as a bit mask of two cards."""
        return {
            1 << card | 1 << self.at[spot + shift + step]
            for spot, card in mover.at.items()
            for step in STEPS.values()
            if spot + shift + step in self.at
        }

    def parted(self, cards: int) -> tuple["Tree", "Tree"]:
        """Splits this tree into two: one of the cards in the bit mask `cards`, and one of the rest.

        Every card keeps its place on the grid.
        """
        return (
            Tree({spot: card for spot, card in self.at.items() if cards >> card & 1}),
            Tree({spot: card for spot, card in self.at.items() if not cards >> card & 1}),
        )

    def takes(self, mover: "Tree", shift: int) -> bool:
        """Whether the tree `mover`, slid by the offset `shift`, would lie legally against this tree."""
        for spot, card in mover.at.items():
            if spot + shift in self.at or not self.free.get(spot + shift, EVERY_CARD) >> card & 1:
                return False
        return True

    def shifts_onto(self, spot: int, mover: "Tree") -> list[int]:
        """Every offset by which the tree `mover` can legally join this one so as to cover the free `spot`."""
        fitting = self.free[spot]
        if not fitting & mover.cards:
            return []
        return [
            spot - start
            for start, card in mover.at.items()
            if fitting >> card & 1 and self.takes(mover, spot - start)
        ]

    def shifts(self, mover: "Tree") -> list[int]:
        """Every offset by which the tree `mover` can be slid to join this tree legally."""
        if mover._key not in self._joins:
            found = [shift for spot in self.free for shift in self.shifts_onto(spot, mover)]
            self._joins[mover._key] = list(dict.fromkeys(found))
        return self._joins[mover._key]

    def splits(self) -> dict[int, tuple["Tree", ...]]:
        """The cuts of this tree that break a single link or take off a single card.

        The result maps the bit mask of one part's cards to the two trees that the cut leaves.
        """
        if self._splits is None:
            self._splits = {min(part, self.cards ^ part): self.parted(part) for part in self._cuts()}
        return self._splits

    def _cuts(self) -> list[int]:
        """The parts that can be cut off this tree, each as a bit mask of cards.

        A part either hangs by a single link, or is one card on a loop that leaves the rest connected.
        """
        at, gaps, cuts = self.at, self.gaps, []
        order: dict[int, int] = {}

        def visit(spot: int, parent: int | None) -> int:
            """Searches depth first from this spot, adding to `cuts` each part that can be cut off.

            This is Tarjan's search for bridges. It returns the lowest visiting number among the cards that
            this branch links to.
            """
            earliest = number = order[spot] = len(order)
            hanging = 0  # branches that hang by this card alone
            for step, _ in _CORNERS:
                leaf = spot + step
                if leaf in order and leaf != parent:
                    earliest = min(earliest, order[leaf])
                elif leaf in at and leaf != parent:
                    first = len(order)
                    back = visit(leaf, spot)
                    earliest = min(earliest, back)
                    if back >= number:
                        hanging += 1
                    if back > number:
                        cuts.append(sum(1 << at[each] for each in list(order)[first:]))
            # The first card always has one such branch: the rest of the tree.
            holds_nothing_together = hanging == (1 if parent is None else 0)
            if len(gaps[at[spot]]) <= 2 and holds_nothing_together:
                cuts.append(1 << at[spot])
            return earliest

        visit(next(iter(at)), None)
        return cuts


# What is left of a tree that grew, and the flowers that it gave.
Growth = tuple[tuple[Tree, ...], int]


def _bloom(at: dict[int, int]) -> Growth:
    """Takes each surrounded card (a flower) and its four neighbours out of these cards, keyed by spot.

    Returns the trees that the remaining cards form, and a bit mask of the flowers.
    """
    grown = Tree(at)
    flowers = sum(1 << card for card in grown.buds if not grown.gaps[card])
    if not flowers:
        return (grown,), 0
    left = dict(at)
    for spot, card in at.items():
        if flowers >> card & 1:
            for step in (0, *STEPS.values()):
                left.pop(spot + step, None)
    trees = []
    while left:
        part = [left.popitem()]
        for spot, _ in part:
            part += [(spot + step, left.pop(spot + step)) for step in STEPS.values() if spot + step in left]
        trees.append(Tree(dict(part)))
    return tuple(trees), flowers
