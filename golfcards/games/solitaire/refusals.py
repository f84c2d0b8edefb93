"""Why Golf Solitaire refuses a card that is not free."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Fact, Text, Wording


class Covered(Fact):
    """The card is in a column, under another."""

    card: Card

    def words(self) -> Wording:
        return Text(
            "{card} is covered: only the last card of a column can be played.", card=card_label(self.card)
        )


class NotInAColumn(Fact):
    """The card is in the stock or the waste."""

    card: Card

    def words(self) -> Wording:
        return Text("{card} is not in a column.", card=card_label(self.card))
