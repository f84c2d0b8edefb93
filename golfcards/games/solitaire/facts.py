"""What the bots and the coach can say about a move of Golf Solitaire."""

from golfcards.core.card_words import card_label, rank_name
from golfcards.core.cards import Card, rank
from golfcards.core.messages import Counted, Fact, Text, Wording
from golfcards.core.phrases import in_letters


class NothingFits(Fact):
    """No free card goes on the waste."""

    waste: Card

    def words(self) -> Wording:
        return Text("Nothing fits on {card}: draw", card=card_label(self.waste))


class KeepsOnlyBase(Fact):
    """A draw keeps a playable card of the only rank on which a waiting King or Ace fits."""

    kept: Card
    waiting: Card

    def words(self) -> Wording:
        return Text(
            "Draw, and keep {kept}: {waiting} fits only on {rank:a}",
            kept=card_label(self.kept),
            waiting=card_label(self.waiting),
            rank=rank_name(rank(self.kept)),
        )


class KeepsForLater(Fact):
    """A draw keeps a card that could be played now."""

    kept: Card

    def words(self) -> Wording:
        return Text("Draw, and keep {card} for a later chain", card=card_label(self.kept))


class ClearsTable(Fact):
    """The play starts a chain that takes every card left."""

    length: int

    def words(self) -> Wording:
        if self.length == 1:
            return Text("Clears the table")
        return Text("Starts a chain of {length} that clears the table", length=self.length)


class StartsChain(Fact):
    """The play starts a chain of two cards or more."""

    length: int  # of the longest such chain
    uncovered: Card | None  # None if the play empties its column

    def words(self) -> Wording:
        if self.uncovered is None:
            return Counted(
                "Starts a chain of up to {count} card, and empties its column",
                "Starts a chain of up to {count} cards, and empties its column",
                self.length,
            )
        return Counted(
            "Starts a chain of up to {count} card, and uncovers {card}",
            "Starts a chain of up to {count} cards, and uncovers {card}",
            self.length,
            card=card_label(self.uncovered),
        )


class ShedsEndRank(Fact):
    """The play gets rid of a King or an Ace, which fits on only one rank."""

    card: Card
    base: int  # that rank

    def words(self) -> Wording:
        return Text(
            "Gets rid of {rank:a}, which fits only on {base:a}",
            rank=rank_name(rank(self.card)),
            base=rank_name(self.base),
        )


class SavesStroke(Fact):
    """The play takes one card, and no other can follow it."""

    uncovered: Card | None  # None if the play empties its column

    def words(self) -> Wording:
        if self.uncovered is None:
            return Text("Saves a stroke, and empties its column")
        return Text("Saves a stroke, and uncovers {card}", card=card_label(self.uncovered))


class DigsTallerColumn(Fact):
    """The better chain takes a card that lies on more cards than any that only the worse chain takes."""

    high: Card
    under_high: int
    low: Card  # the highest of those that only the worse chain takes
    under_low: int

    def words(self) -> Wording:
        high, low, more = card_label(self.high), card_label(self.low), in_letters(self.under_high)
        if not self.under_low:
            return Text(
                "Dig where more cards are buried: {high} lies on {more}, and {low} on none.",
                high=high,
                more=more,
                low=low,
            )
        return Text(
            "Dig where more cards are buried: {high} lies on {more}, and {low} on {fewer}.",
            high=high,
            more=more,
            low=low,
            fewer=in_letters(self.under_low),
        )
