"""Reasons to do without a card: to discard it, or to leave it on the discard pile and draw."""

from golfcards.core.card_words import rank_name
from golfcards.core.messages import Fact, Text, Wording
from golfcards.games.sixcard.grid_words import Points


class WouldNotSave(Fact):
    """The card lowers the score in no slot. That is certain only if every card of the grid is known."""

    rank: int
    is_certain: bool

    def words(self) -> Wording:
        if self.is_certain:
            return Text("The {rank} would not lower your score", rank=rank_name(self.rank))
        return Text("The {rank} is not likely to lower your score", rank=rank_name(self.rank))


class WouldGoOut(Fact):
    """The card saves most in the last face-down slot, where it would take the player out with `total`."""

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
    """In its best slot, the card would lower the score by only `saved`."""

    rank: int
    saved: Points

    def words(self) -> Wording:
        return Text("The {rank} would save {points} at best", rank=rank_name(self.rank), points=self.saved)


class TryTheStock(Fact):
    """The top discard is not worth taking, for the reason in `why`."""

    why: Fact

    def words(self) -> Wording:
        # Translators: the reason is a sentence without its full stop.
        return Text("{reason}: try the stock", reason=self.why)


class MustDraw(Fact):
    """It is the last turn, on which these rules allow only the stock."""

    def words(self) -> Wording:
        return Text("On the last turn you may draw only from the stock")
