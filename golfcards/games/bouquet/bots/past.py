"""Which links came and went in this game, so that a bot does not shuffle trees to and fro."""

from golfcards.games.bouquet.bots.bits import mask_of
from golfcards.games.bouquet.bots.position import JOIN, SPLIT, Move, Position
from golfcards.games.bouquet.rules.moves import Split
from golfcards.games.bouquet.rules.view import View


class LinkHistory:
    """The links that anybody has cut, and those that we have joined. Each is the mask of its two cards."""

    def __init__(self, view: View) -> None:
        self.broken: set[int] = set()  # by anybody's split
        self.joined: set[int] = set()  # by our own joins
        for event in view.history:
            if isinstance(event.move, Split):
                self.broken.update(map(mask_of, event.links))
            elif event.seat == view.seat:
                self.joined.update(map(mask_of, event.links))

    def undoes(self, position: Position, move: Move) -> bool:
        """Whether the move mends a link that was split, or splits one that we joined."""
        verb, index, what, where = move
        if verb == SPLIT:
            part, rest = position.trees[index].splits()[what]
            return any(link & part.cards and link & rest.cards for link in self.joined)
        return verb == JOIN and not self.broken.isdisjoint(
            position.trees[index].links_with(position.trees[what], where)
        )
