"""Reasons to turn up a column or a card."""

from golfcards.core.card_words import rank_name
from golfcards.core.messages import Fact, Text, Wording
from golfcards.games.sixcard.grid_words import size_name
from golfcards.games.sixcard.rules.shape import Shape


class AnyColumnWillDo(Fact):
    """No card of the grid is known, so no column is better to turn up than another."""

    shape: Shape

    def words(self) -> Wording:
        return Text("Any column will do: all {cards} are unknown", cards=size_name(self.shape))


class AnyCardWillDo(Fact):
    """No card of the grid is known, so none is better to turn up than another."""

    shape: Shape

    def words(self) -> Wording:
        return Text("Any card will do: all {cards:bare} are unknown", cards=size_name(self.shape))


class FlipGoesOut(Fact):
    """The card to turn up is the player's last face-down one."""

    def words(self) -> Wording:
        return Text("Your last face-down card: turning it up takes you out")


class SharesColumn(Fact):
    """The card to turn up shares a column with a known card of this rank."""

    rank: int

    def words(self) -> Wording:
        return Text("Shows what shares a column with your {rank}", rank=rank_name(self.rank))


class OpensColumn(Fact):
    """The card to turn up is the first of its column to be known."""

    rows: int

    def words(self) -> Wording:
        if self.rows == 2:
            return Text("Opens a new column, which gives you a card to pair")
        return Text("Opens a new column, which gives you a card to match")
