"""Which links came and went in this game, so that a bot does not shuffle trees to and fro."""

from golfcards.bots.bouquet.bits import NUMBERS, mask_of
from golfcards.bots.bouquet.position import JOIN, SPLIT, Move, Position
from golfcards.bots.bouquet.table import STEPS, Tree
from golfcards.rules.bouquet import View


class Past:
    """Replays the public moves. A link is the mask of its two cards."""

    def __init__(self, view: View) -> None:
        self.broken: set[int] = set()  # by anybody's split
        self.joined: set[int] = set()  # by our own joins
        self._trees: list[Tree] = []
        for event in view.history:
            match event.move.split():
                case ["plant", card]:
                    self._trees.append(Tree({0: NUMBERS[card]}))
                case ["place", card, corner, bud]:
                    tree, spot = self._lift(bud)
                    self._trees += tree.with_card(NUMBERS[card], spot + STEPS[corner])[0]
                case ["join", card, corner, bud]:
                    (mover, start), (tree, spot) = self._lift(card), self._lift(bud)
                    shift = spot + STEPS[corner] - start
                    self._trees += tree.with_tree(mover, shift)[0]
                    if event.seat == view.seat:
                        self.joined |= tree.links_with(mover, shift)
                case ["split", *cards]:
                    part, rest = self._lift(cards[0])[0].parted(mask_of(cards))
                    self._trees += part, rest
                    self.broken |= part.links_with(rest, 0)

    def _lift(self, name: str) -> tuple[Tree, int]:
        """Takes this card's tree off the table. Gives it, and the card's spot."""
        number = NUMBERS[name]
        tree = next(tree for tree in self._trees if number in tree.gaps)
        self._trees.remove(tree)
        return tree, next(spot for spot, card in tree.at.items() if card == number)

    def undoes(self, position: Position, move: Move) -> bool:
        """Whether the move mends a link that was split, or splits one that we joined."""
        verb, index, what, where = move
        if verb == SPLIT:
            part, rest = position.trees[index].splits()[what]
            return any(link & part.cards and link & rest.cards for link in self.joined)
        return verb == JOIN and not self.broken.isdisjoint(
            position.trees[index].links_with(position.trees[what], where)
        )
