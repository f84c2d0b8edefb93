"""The reasons that TriPeaks gives for refusing to play a card that is covered or not in the peaks."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Fact, Text, Wording


class Covered(Fact):
    """A refusal to play a face-up card of the peaks because another card still covers it."""

    card: Card

    def words(self) -> Wording:
        return Text("{card} is covered: both cards below it must go first.", card=card_label(self.card))


class NotFaceUp(Fact):
    """A refusal to play a card because it is not face up in the peaks.

    The card may lie face down there, or be in the stock or the waste. The player is not told which.
    """

    card: Card

    def words(self) -> Wording:
        return Text("{card} is not face up in the peaks.", card=card_label(self.card))
