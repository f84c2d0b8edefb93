"""Why the rules of a chain game refuse a move."""

from golfcards.core.card_words import card_label, rank_name
from golfcards.core.cards import Card
from golfcards.core.messages import Fact, Text, Wording
from golfcards.core.phrases import either


class NotAMove(Fact):
    """The text is neither a draw nor a play."""

    quote: str

    def words(self) -> Wording:
        # Translators: 'draw' and 'play <card>' are typed as they stand.
        return Text("{text} is not a move. The moves are 'draw' and 'play <card>'.", text=self.quote)


class StockEmpty(Fact):
    """No card is left to draw."""

    def words(self) -> Wording:
        return Text("The stock is empty: it is gone through only once.")


class NothingOnAKing(Fact):
    """The waste shows a King, which takes no card under the strict rules."""

    card: Card
    waste: Card

    def words(self) -> Wording:
        return Text(
            "{card} can't go on {waste}: under the strict rules nothing goes on a King.",
            card=card_label(self.card),
            waste=card_label(self.waste),
        )


class NoWrapping(Fact):
    """The two cards are a King and an Ace, which these rules do not count as neighbours."""

    card: Card
    waste: Card

    def words(self) -> Wording:
        return Text(
            "{card} can't go on {waste}: ranks do not wrap from King to Ace.",
            card=card_label(self.card),
            waste=card_label(self.waste),
        )


class WrongRank(Fact):
    """The card has none of the ranks that the waste takes."""

    card: Card
    waste: Card
    wanted: tuple[int, ...]

    def words(self) -> Wording:
        return Text(
            "{card} can't go on {waste}: it takes {ranks:a}.",
            card=card_label(self.card),
            waste=card_label(self.waste),
            ranks=either(map(rank_name, self.wanted)),
        )
