"""The compact positions and moves that the bots search with, and conversions to and from the rules' forms."""

from collections.abc import Sequence
from itertools import combinations

from golfcards.games.bouquet.bots.bits import EVERY_CARD, NAMES, cards_in, mask_of, without_twins
from golfcards.games.bouquet.bots.table import STEPS, Tree, spot_number
from golfcards.games.bouquet.rules import listing
from golfcards.games.bouquet.rules import moves as rules
from golfcards.games.bouquet.rules.view import ACTIONS, View, may_cut, only_placing_is_left

PLACE, PLANT, SPLIT, JOIN = range(4)

# The verb, then:  place: tree, card, spot.  plant: 0, card, 0.  split: tree, part, 0.
# join: tree, the tree that moves, shift.  A tree is given by its index.
Move = tuple[int, int, int, int]


class Position:
    """A compact state of play for a bot's search: the trees, one player's cards, and their actions left.

    The player's hand and bouquet are bit masks of cards.
    """

    __slots__ = ("actions", "bouquet", "hand", "lively", "placed", "trees")

    def __init__(
        self,
        trees: tuple[Tree, ...],
        hand: int,
        bouquet: int,
        lively: bool,
        actions: int = ACTIONS,
        placed: bool = False,
    ) -> None:
        self.trees = trees
        self.hand = hand
        self.bouquet = bouquet  # more than five cards while a drop is owed
        self.lively = lively
        self.actions = actions if hand else 0
        self.placed = placed

    @staticmethod
    def of(view: View) -> "Position":
        trees = tuple(map(Tree.of, view.trees))
        hand, bouquet = mask_of(view.hand), mask_of(view.bouquet)
        return Position(trees, hand, bouquet, view.options.lively, view.actions, view.placed)

    @property
    def table(self) -> int:
        """The mask of all the cards in trees."""
        return sum([tree.cards for tree in self.trees])

    @property
    def may_rearrange(self) -> bool:
        return not only_placing_is_left(self.actions, self.placed)

    @property
    def may_cut(self) -> bool:
        return may_cut(self.lively, len(self.trees))

    @property
    def ripe_buds(self) -> int:
        """How many table cards have three corners covered, and so need only one more card to be picked."""
        return sum([len(tree.gaps[bud]) == 1 for tree in self.trees for bud in tree.buds])

    def keeping(self, bouquet: int) -> "Position":
        """The position once the bouquet is cut down to these cards."""
        return Position(self.trees, self.hand, bouquet, self.lively, self.actions, self.placed)

    def next_turn(self) -> "Position":
        return Position(self.trees, self.hand, self.bouquet, self.lively)

    def after(self, move: Move) -> "Position":
        verb, index, what, where = move
        trees, hand, flowers = self.trees, self.hand, 0
        if verb == PLACE:
            new, flowers = trees[index].with_card(what, where)
            trees = trees[:index] + trees[index + 1 :]
            hand ^= 1 << what
        elif verb == PLANT:
            new = (Tree({0: what}),)
            hand ^= 1 << what
        elif verb == SPLIT:
            new = trees[index].splits()[what]
            trees = trees[:index] + trees[index + 1 :]
        else:
            new, flowers = trees[index].with_tree(trees[what], where)
            trees = tuple([tree for at, tree in enumerate(trees) if at != index and at != what])
        placed = self.placed or hand != self.hand
        return Position(trees + new, hand, self.bouquet | flowers, self.lively, self.actions - 1, placed)

    def placements(self, cards: Sequence[int], per_spot: int) -> list[Move]:
        """The moves that place these cards on the trees: for each free spot, the first `per_spot` that fit.

        If no card fits anywhere, the moves plant each card as a new tree instead.
        """
        found = []
        for index, tree in enumerate(self.trees):
            for spot, fitting in tree.free.items():
                if fitting & self.hand:
                    here = [(PLACE, index, card, spot) for card in cards if fitting >> card & 1]
                    found += here[:per_spot]
        return found or [(PLANT, 0, card, 0) for card in cards]

    def splits(self) -> list[Move]:
        if not self.may_cut:
            return []
        return [(SPLIT, index, part, 0) for index, tree in enumerate(self.trees) for part in tree.splits()]

    def joins(self) -> list[Move]:
        return [
            (JOIN, index, other, shift)
            for (index, tree), (other, mover) in combinations(enumerate(self.trees), 2)
            for shift in tree.shifts(mover)
        ]

    def moves(self) -> list[Move]:
        found = self.placements(cards_in(self.hand), len(NAMES))
        return found + self.splits() + self.joins() if self.may_rearrange else found

    def closers(self) -> list[Move]:
        """The moves that pick a flower at once.

        Of two interchangeable hand cards (the same rank and colour), only one is tried.
        """
        found: list[Move] = []
        hand = without_twins(self.hand)
        for index, tree in enumerate(self.trees):
            for bud in tree.buds:
                gaps = tree.gaps[bud]
                if len(gaps) == 1:
                    found += [(PLACE, index, card, gaps[0]) for card in cards_in(tree.free[gaps[0]] & hand)]
            for spot in tree.pockets:
                if all(spot + step in tree.at for step in STEPS.values()):
                    found += [(PLACE, index, card, spot) for card in cards_in(tree.free[spot] & hand)]
            if self.may_rearrange:
                for gaps in tree.gaps.values():
                    found += self._covering(index, gaps)
        return list(dict.fromkeys(found))

    def closing_cards(self) -> dict[int, int]:
        """Maps each table card that could be picked next turn to a bit mask of the cards that would pick it.

        The turn may begin with one cut or join. If a join alone picks the card, the mask has every card.
        """
        grown = list(self.trees)
        closing: dict[int, int] = {}
        for tree, mover in combinations(self.trees, 2):
            for shift in tree.shifts(mover):
                trees, flowers = tree.with_tree(mover, shift)
                grown += trees
                for card in cards_in(flowers):
                    closing[card] = EVERY_CARD
        for tree in self.trees:
            # A split can take away the neighbour that blocks a bud's last corner.
            if self.may_cut and any(len(tree.gaps[bud]) == 1 for bud in tree.buds):
                grown += [part for parts in tree.splits().values() for part in parts]
        for tree in grown:
            for bud in tree.buds:
                if len(gaps := tree.gaps[bud]) == 1:
                    closing[bud] = closing.get(bud, 0) | tree.free[gaps[0]]
        return closing

    def _covering(self, index: int, gaps: list[int]) -> list[Move]:
        """The joins that cover all of `gaps`, the free corners of one card, and so pick that card.

        `index` is the number of the tree that holds the card.
        """
        # The tree that moves needs a card between each two corners, to link them.
        tree, smallest = self.trees[index], 2 * len(gaps) - 1
        return [
            (JOIN, index, other, shift)
            for other, mover in enumerate(self.trees)
            if other != index and len(mover.at) >= smallest
            for shift in tree.shifts_onto(gaps[0], mover)
            if all(gap - shift in mover.at for gap in gaps)
        ]


def rules_move(view: View, move: Move) -> rules.Move:
    """Converts a move from the bots' compact form into the matching move among those that `view` lists.

    The move must be one for `Position.of(view)`.
    """
    verb, index, what, where = move
    if verb == PLANT:
        return rules.Plant(NAMES[what])
    tree = view.trees[index]
    if verb == PLACE:
        corner, bud = next(named for spot, named in tree.free.items() if spot_number(spot) == where)
        return rules.Place(NAMES[what], corner, bud)
    if verb == SPLIT:
        parts = what, mask_of(tree.spots) ^ what
        return next(split for split in listing.splits(tree) if mask_of(split.cards) in parts)
    spots = {card: spot_number(spot) for card, spot in tree.placed}
    spots |= {card: spot_number(spot) + where for card, spot in view.trees[what].placed}
    for join in listing.joins([view.trees[at] for at in sorted((index, what))]):
        if spots[join.card] == spots[join.onto] + STEPS[join.corner]:
            return join
    raise AssertionError(f"The rules list no join {move}.")
