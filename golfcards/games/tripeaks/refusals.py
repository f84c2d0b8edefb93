"""Why TriPeaks refuses a card that is not free."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Fact, Text, Wording


class Covered(Fact):
    """The card is face up in the peaks, under another."""

    card: Card

    def words(self) -> Wording:
        return Text("{card} is covered: both cards below it must go first.", card=card_label(self.card))


class NotFaceUp(Fact):
    """The card is face down, in the stock or in the waste. The player is not told which."""

    card: Card

    def words(self) -> Wording:
        return Text("{card} is not face up in the peaks.", card=card_label(self.card))
