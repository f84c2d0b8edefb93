"""A hint's reasons for not using a card: for discarding it, or for leaving it on the pile and drawing."""

from golfcards.core.card_words import rank_name
from golfcards.core.messages import Fact, Text, Wording
from golfcards.games.sixcard.grid_words import Points


class WouldNotSave(Fact):
    """A hint's reason to pass up a card: it would not lower the player's score in any slot.

    That is certain only if every card of the grid is known.
    """

    rank: int
    is_certain: bool

    def words(self) -> Wording:
        if self.is_certain:
            return Text("The {rank} would not lower your score", rank=rank_name(self.rank))
        return Text("The {rank} is not likely to lower your score", rank=rank_name(self.rank))


class WouldGoOut(Fact):
    """A hint's reason to pass up a card: its best use would make the player go out too soon.

    The card saves most in the last face-down slot, and the grid would then score `total`.
    """

    rank: int
    total: Points

    def words(self) -> Wording:
        rank = rank_name(self.rank)
        return Text("Not yet: the {rank} would take you out with {points}", rank=rank, points=self.total)


class WouldSaveUnderAPoint(Fact):
    rank: int

    def words(self) -> Wording:
        return Text("The {rank} would save less than a point", rank=rank_name(self.rank))


class WouldSaveAtBest(Fact):
    """A hint's reason to pass up a card: even in its best slot, it lowers the score by only `saved`."""

    rank: int
    saved: Points

    def words(self) -> Wording:
        return Text("The {rank} would save {points} at best", rank=rank_name(self.rank), points=self.saved)


class TryTheStock(Fact):
    """A hint's advice to draw from the stock, with the reason (`why`) not to take the top discard."""

    why: Fact

    def words(self) -> Wording:
        # Translators: the reason is a sentence without its full stop.
        return Text("{reason}: try the stock", reason=self.why)


class MustDraw(Fact):
    """A hint's reason to draw from the stock: these rules forbid taking a discard on the last turn."""

    def words(self) -> Wording:
        return Text("On the last turn you may draw only from the stock")
