"""What the bots and the coach can say about a move of TriPeaks.

A `length` is that of the longest chain of face-up cards that the play starts, so it is at least 1.
"""

from golfcards.core.card_words import card_label, rank_name
from golfcards.core.cards import Card, Cards, rank
from golfcards.core.messages import Counted, Fact, Text, Wording
from golfcards.core.phrases import in_letters, listing


class NothingFits(Fact):
    """No free card goes on the waste."""

    waste: Card

    def words(self) -> Wording:
        return Text("Draw: nothing fits on {card}", card=card_label(self.waste))


class KeepsLink(Fact):
    """A draw keeps a playable card on which another face-up card fits."""

    kept: Card
    other: Card

    def words(self) -> Wording:
        return Text(
            "Draw, and keep {kept}: it can link up with {other} later",
            kept=card_label(self.kept),
            other=card_label(self.other),
        )


class KeepsForLater(Fact):
    """A draw keeps a card that could be played now."""

    kept: Card

    def words(self) -> Wording:
        return Text("Draw, and keep {card} for a later chain", card=card_label(self.kept))


class ClearsTable(Fact):
    """The play starts a chain that takes every card left."""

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
    """The card played is the top of a peak."""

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
    """The play turns up one or two face-down cards."""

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
    """The play frees one or two cards that are already face up."""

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
    """The play starts a chain of two cards or more."""

    card: Card
    length: int

    def words(self) -> Wording:
        return Text(
            "Play {card}: it starts a chain of {length}", card=card_label(self.card), length=self.length
        )


class ShedsEndRank(Fact):
    """The play gets rid of a King or an Ace, which fits on only one rank."""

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
    """The play takes a card that covers others, though it frees none yet."""

    card: Card

    def words(self) -> Wording:
        return Text(
            "Play {card}: it saves a stroke, and leaves one card less in the way", card=card_label(self.card)
        )


class UncoversMore(Fact):
    """The chain that starts with `better` frees more cards than the one that starts with `worse`."""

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
