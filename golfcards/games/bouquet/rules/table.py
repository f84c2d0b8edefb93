"""Trees: cards that touch at their corners, each tree on a grid of its own."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from golfcards.core.cards import ALL_CARDS, Card, Cards, label
from golfcards.games.bouquet.rules.links import ABOVE, BELOW, refusal

Spot = tuple[int, int]
CORNERS: dict[str, Spot] = {"nw": (-1, -1), "ne": (1, -1), "sw": (-1, 1), "se": (1, 1)}


def step(spot: Spot, corner: str) -> Spot:
    dx, dy = CORNERS[corner]
    return spot[0] + dx, spot[1] + dy


@dataclass(frozen=True)
class Tree:
    # Made by Tree.of(), so one shape has one value, whichever name the move that made it went by.
    placed: tuple[tuple[Card, Spot], ...]

    @staticmethod
    def of(placed: Iterable[tuple[Card, Spot]], order: Cards) -> "Tree":
        """The cards in the order they came to the table, with the oldest at (0, 0)."""
        ordered = sorted(placed, key=lambda item: order.index(item[0]))
        left, top = ordered[0][1]
        return Tree(tuple((card, (x - left, y - top)) for card, (x, y) in ordered))

    @cached_property
    def spots(self) -> dict[Card, Spot]:
        return dict(self.placed)

    @cached_property
    def at(self) -> dict[Spot, Card]:
        return {spot: card for card, spot in self.placed}

    @cached_property
    def free(self) -> dict[Spot, tuple[str, Card]]:
        """Each free spot, with one of its names: a corner, and the card that has it."""
        free: dict[Spot, tuple[str, Card]] = {}
        for card, spot in self.placed:
            for corner in CORNERS:
                if step(spot, corner) not in self.at:
                    free.setdefault(step(spot, corner), (corner, card))
        return free

    def touching(self, spot: Spot) -> Iterator[tuple[Card, bool]]:
        """The cards around a spot, each with whether the spot lies above it."""
        x, y = spot
        for dx, dy in CORNERS.values():
            if card := self.at.get((x + dx, y + dy)):
                yield card, dy > 0

    @cached_property
    def _leaves(self) -> dict[Card, Cards]:
        return {card: tuple(leaf for leaf, _ in self.touching(spot)) for card, spot in self.placed}

    def leaves(self, card: Card) -> list[Card]:
        return list(self._leaves[card])

    def links(self) -> list[tuple[Card, Card]]:
        """Every link, as its upper and its lower card."""
        return [(card, leaf) for card, spot in self.placed for leaf, above in self.touching(spot) if above]

    @cached_property
    def _fitting(self) -> dict[Spot, frozenset[Card]]:
        """The cards that may lie on each free spot."""
        return {
            spot: frozenset.intersection(
                *((ABOVE if above else BELOW)[other] for other, above in self.touching(spot))
            )
            for spot in self.free
        }

    def fits(self, card: Card, spot: Spot) -> bool:
        return spot not in self.at and card in self._fitting.get(spot, ALL_CARDS)

    def refusal(self, card: Card, spot: Spot) -> str | None:
        """Why the card cannot lie on this spot."""
        if spot in self.at:
            return f"{label(card)} would land on {label(self.at[spot])}: two cards can't share a spot."
        return next(filter(None, (refusal(card, other, above) for other, above in self.touching(spot))), None)

    def moved(self, card: Card, spot: Spot) -> list[tuple[Card, Spot]]:
        """Where this tree's cards lie when it slides to bring that card onto that spot."""
        dx, dy = spot[0] - self.spots[card][0], spot[1] - self.spots[card][1]
        return [(each, (x + dx, y + dy)) for each, (x, y) in self.placed]

    def flowers(self) -> Cards:
        return tuple(card for card in self.spots if len(self.leaves(card)) == len(CORNERS))

    def parts(self, cards: Collection[Card], cut: Collection[Card] = ()) -> list[list[Card]]:
        """These cards, in groups that hang together. The link between the two `cut` cards does not hold."""
        left = set(cards)
        parts = []
        for start in self.spots:
            if start not in left:
                continue
            left.remove(start)
            part = [start]
            for card in part:
                for leaf in self._leaves[card]:
                    if leaf in left and not (card in cut and leaf in cut):
                        left.remove(leaf)
                        part.append(leaf)
            parts.append(part)
        return parts

    def only(self, cards: Collection[Card], order: Cards) -> "Tree":
        return Tree.of(((card, self.spots[card]) for card in cards), order)

    @cached_property
    def cuts(self) -> dict[tuple[Card, Card], Cards]:
        """For each link that is on no loop, the smaller of the two parts that cutting it leaves."""
        parted = ((link, self.parts(self.spots, link)) for link in self.links())
        return {
            link: tuple(sorted(parts, key=len, reverse=True)[1]) for link, parts in parted if len(parts) == 2
        }

    def to_dict(self) -> dict[Card, list[int]]:
        return {card: list(spot) for card, spot in self.placed}


def tree_of(trees: Iterable[Tree], card: Card) -> Tree | None:
    return next((tree for tree in trees if card in tree.spots), None)
