"""The reasons that Golf Solitaire gives for refusing to play a card that is not the last of a column."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Fact, Text, Wording


class Covered(Fact):
    """A refusal to play a card because another card of its column lies on top of it."""

    card: Card

    def words(self) -> Wording:
        return Text(
            "{card} is covered: only the last card of a column can be played.", card=card_label(self.card)
        )


class NotInAColumn(Fact):
    """A refusal to play a card because it is in the stock or the waste, and not in a column."""

    card: Card

    def words(self) -> Wording:
        return Text("{card} is not in a column.", card=card_label(self.card))
