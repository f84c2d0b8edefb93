"""The reasons that hints and the coach can give for a move of TriPeaks.

A field named `length` counts the cards in the longest chain of face-up cards that begins with the card
played, so it is at least 1.
"""

from golfcards.core.card_words import card_label, rank_name
from golfcards.core.cards import Card, Cards, rank
from golfcards.core.messages import Counted, Fact, Text, Wording
from golfcards.core.phrases import in_letters, listing


class NothingFits(Fact):
    """A hint's reason to draw: no uncovered card can be played on the waste."""

    waste: Card

    def words(self) -> Wording:
        return Text("Draw: nothing fits on {card}", card=card_label(self.waste))


class KeepsLink(Fact):
    """A hint's reason to draw rather than play a card: later, another face-up card could follow that card."""

    kept: Card
    other: Card

    def words(self) -> Wording:
        return Text(
            "Draw, and keep {kept}: it can link up with {other} later",
            kept=card_label(self.kept),
            other=card_label(self.other),
        )


class KeepsForLater(Fact):
    """A hint's reason to draw although a card could be played: that card is saved for a later chain."""

    kept: Card

    def words(self) -> Wording:
        return Text("Draw, and keep {card} for a later chain", card=card_label(self.kept))


class ClearsTable(Fact):
    """A hint's reason to play a card: it starts a chain that removes every card left in the peaks."""

    card: Card
    length: int

    def words(self) -> Wording:
        card = card_label(self.card)
        if self.length == 1:
            return Text("Play {card}: it clears the table", card=card)
        return Text(
            "Play {card}: it starts a chain of {length} that clears the table", card=card, length=self.length
        )


class FinishesPeak(Fact):
    """A hint's reason to play a card: it is the top card of a peak, so playing it clears that peak."""

    card: Card
    length: int

    def words(self) -> Wording:
        card = card_label(self.card)
        if self.length == 1:
            return Text("Play {card}: it finishes a peak", card=card)
        return Text(
            "Play {card}: it finishes a peak and starts a chain of {length}", card=card, length=self.length
        )


class TurnsUp(Fact):
    """A hint's reason to play a card: doing so turns up one or two face-down cards."""

    card: Card
    length: int
    count: int

    def words(self) -> Wording:
        card = card_label(self.card)
        if self.length == 1:
            if self.count == 1:
                return Text("Play {card}: it turns up a card", card=card)
            return Text("Play {card}: it turns up two cards", card=card)
        if self.count == 1:
            return Text(
                "Play {card}: it turns up a card and starts a chain of {length}",
                card=card,
                length=self.length,
            )
        return Text(
            "Play {card}: it turns up two cards and starts a chain of {length}", card=card, length=self.length
        )


class Uncovers(Fact):
    """A hint's reason to play a card: doing so uncovers one or two cards that are already face up."""

    card: Card
    length: int
    freed: Cards

    def words(self) -> Wording:
        card, freed = card_label(self.card), listing(map(card_label, self.freed))
        if self.length == 1:
            return Text("Play {card}: it uncovers {freed}", card=card, freed=freed)
        return Text(
            "Play {card}: it uncovers {freed} and starts a chain of {length}",
            card=card,
            freed=freed,
            length=self.length,
        )


class StartsChain(Fact):
    """A hint's reason to play a card: at least one more card can follow without a draw."""

    card: Card
    length: int

    def words(self) -> Wording:
        return Text(
            "Play {card}: it starts a chain of {length}", card=card_label(self.card), length=self.length
        )


class ShedsEndRank(Fact):
    """A hint's reason to play a King or an Ace now: it fits on only one rank, so such chances are rare."""

    card: Card
    base: int  # that rank

    def words(self) -> Wording:
        return Text(
            "Play {card}: {rank:a} fits only on {base:a}, so take the chance",
            card=card_label(self.card),
            rank=rank_name(rank(self.card)),
            base=rank_name(self.base),
        )


class SavesStroke(Fact):
    """A hint's reason to play a card that uncovers nothing yet: each card played lowers the score by one."""

    card: Card

    def words(self) -> Wording:
        return Text(
            "Play {card}: it saves a stroke, and leaves one card less in the way", card=card_label(self.card)
        )


class UncoversMore(Fact):
    """The coach's reason that playing `better` beats playing `worse`: its chain uncovers more cards."""

    better: Card
    more: int
    worse: Card
    fewer: int

    def words(self) -> Wording:
        better, worse, more = card_label(self.better), card_label(self.worse), in_letters(self.more)
        if not self.fewer:
            return Counted(
                "Playing {better} uncovers {more} card, and playing {worse} none.",
                "Playing {better} uncovers {more} cards, and playing {worse} none.",
                self.more,
                better=better,
                more=more,
                worse=worse,
            )
        return Counted(
            "Playing {better} uncovers {more} card, and playing {worse} {fewer}.",
            "Playing {better} uncovers {more} cards, and playing {worse} {fewer}.",
            self.more,
            better=better,
            more=more,
            worse=worse,
            fewer=in_letters(self.fewer),
        )
