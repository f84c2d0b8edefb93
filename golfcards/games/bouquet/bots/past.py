"""Records which links were cut or joined in this deal, so that a bot does not keep undoing those moves."""

from golfcards.games.bouquet.bots.bits import mask_of
from golfcards.games.bouquet.bots.position import JOIN, SPLIT, Move, Position
from golfcards.games.bouquet.rules.moves import Split
from golfcards.games.bouquet.rules.view import View


class LinkHistory:
    """The links between cards that any player has cut, and those that this bot has made by joining trees.

    Each link is stored as a bit mask of its two cards.
    """

    def __init__(self, view: View) -> None:
        self.broken: set[int] = set()  # by anybody's split
        self.joined: set[int] = set()  # by our own joins
        for event in view.history:
            if isinstance(event.move, Split):
                self.broken.update(map(mask_of, event.links))
            elif event.seat == view.seat:
                self.joined.update(map(mask_of, event.links))

    def undoes(self, position: Position, move: Move) -> bool:
        """Whether the move would rejoin a link that anybody has cut, or cut one that this bot joined."""
        verb, index, what, where = move
        if verb == SPLIT:
            part, rest = position.trees[index].splits()[what]
            return any(link & part.cards and link & rest.cards for link in self.joined)
        return verb == JOIN and not self.broken.isdisjoint(
            position.trees[index].links_with(position.trees[what], where)
        )
