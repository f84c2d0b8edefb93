"""What the coach can say about why one move of a chain game is better than another.

A field `better` or `worse` is the card that the move plays, or None for a draw. A rank's `bases` are the
ranks on which it can be played.
"""

from typing import NamedTuple

from golfcards.core.card_words import card_label, rank_name
from golfcards.core.cards import Card, Cards
from golfcards.core.messages import Counted, Fact, Text, Wording, Words
from golfcards.core.phrases import either, in_letters, listing

_Blanks = dict[str, Words | float]


def _so_many(count: int, *ranks: int) -> Wording:
    """Words for a number of cards of these ranks, as in "two 7s or 9s"."""
    names = either(map(rank_name, ranks))
    # Translators: as in "one Queen" and "two 7s or 9s".
    return Counted(
        "{number} {ranks}", "{number} {ranks:plural}", count, number=in_letters(count), ranks=names
    )


def _labels(**cards: Card | None) -> _Blanks:
    """The labels of these cards, by keyword, for filling in a message. A None (a draw) is left out."""
    return {blank: card_label(card) for blank, card in cards.items() if card}


class ClearsAtOnce(Fact):
    """The coach's reason that only the better move clears the whole table without another draw."""

    better: Card

    def words(self) -> Wording:
        return Text("Playing {card} clears the table, with no draw needed.", card=card_label(self.better))


class LongerChain(Fact):
    """The coach's reason that the better move lets more cards be played in a row than the worse move does."""

    better: Card
    length: int
    worse: Card | None
    shorter: int  # the worse move's longest chain

    def words(self) -> Wording:
        if self.worse is None:
            return Counted(
                "Drawing passes up a chain of {count} card.",
                "Drawing passes up a chain of {count} cards.",
                self.length,
            )
        return Counted(
            "Playing {better} takes {count} card in sight, and playing {worse} only {shorter}.",
            "Playing {better} takes {count} cards in sight, and playing {worse} only {shorter}.",
            self.length,
            shorter=self.shorter,
            **_labels(better=self.better, worse=self.worse),
        )


class PassesUpCard(Fact):
    """The coach's reason against drawing: `card` could have been played instead."""

    card: Card
    bases: tuple[int, ...]
    unseen: int  # cards of those ranks

    def words(self) -> Wording:
        return Text(
            "Drawing passes up the {card}, with {bases} still unseen to play it on.",
            card=card_label(self.card),
            bases=_so_many(self.unseen, *self.bases),
        )


class HardToShift(Fact):
    """The coach's reason that only the better move gets rid of `card`, which will be hard to play later.

    Few of the cards that it could go on are still unseen.
    """

    card: Card
    bases: tuple[int, ...]
    unseen: int  # cards of those ranks

    def words(self) -> Wording:
        return Text(
            "The {card} is hard to shift, with {bases} still unseen to play it on: take the chance.",
            card=card_label(self.card),
            bases=_so_many(self.unseen, *self.bases),
        )


class Shortage(NamedTuple):
    """Counts that show a rank may get stuck: its face-up cards left, and the cards that they could go on."""

    rank: int
    waiting: int
    bases: tuple[int, ...]
    chances: int  # cards of those ranks that have yet to reach the waste

    def blanks(self) -> _Blanks:
        return {"bases": _so_many(self.chances, *self.bases), "waiting": _so_many(self.waiting, self.rank)}


class ShedsShortRank(Fact):
    """The coach's reason that the better move gets rid of a card whose rank is in danger of getting stuck.

    After the worse move, too few cards would remain on which that rank can be played.
    """

    better: Card
    worse: Card | None
    shortage: Shortage  # after the worse chain

    def words(self) -> Wording:
        blanks = _labels(better=self.better, worse=self.worse) | self.shortage.blanks()
        blanks["rank"] = rank_name(self.shortage.rank)
        if self.worse is None:
            return Text(
                "Drawing leaves {bases} for {waiting}, while playing {better} gets rid of {rank:a}.", **blanks
            )
        return Text(
            "Playing {worse} leaves {bases} for {waiting}, while playing {better} gets rid of {rank:a}.",
            **blanks,
        )


class KeepsBases(Fact):
    """The coach's reason that the worse move uses up cards which are needed for playing another rank on.

    The better move keeps more of those cards: `kept` of them.
    """

    better: Card | None
    worse: Card
    shortage: Shortage  # after the worse chain
    kept: int

    def words(self) -> Wording:
        blanks = _labels(better=self.better, worse=self.worse) | self.shortage.blanks()
        blanks["kept"] = in_letters(self.kept)
        if self.better is None:
            return Text("Playing {worse} leaves {bases} for {waiting}, while drawing keeps {kept}.", **blanks)
        return Text(
            "Playing {worse} leaves {bases} for {waiting}, while playing {better} keeps {kept}.", **blanks
        )


class ChainReady(Fact):
    """The coach's reason that the better move sets up a longer run of plays, if `rank` is drawn next."""

    better: Card | None
    worse: Card | None
    rank: int
    unseen: int  # cards of that rank
    length: int
    shorter: int

    def words(self) -> Wording:
        blanks = _labels(better=self.better, worse=self.worse)
        blanks.update(length=self.length, rank=rank_name(self.rank), unseen=self.unseen, shorter=self.shorter)
        if self.better is None and self.shorter:
            return Text(
                "Drawing leaves a chain of {length} ready for {rank:a} ({unseen} unseen); "
                "playing {worse} leaves a chain of only {shorter}.",
                **blanks,
            )
        if self.better is None:
            return Text(
                "Drawing leaves a chain of {length} ready for {rank:a} ({unseen} unseen); "
                "playing {worse} leaves none.",
                **blanks,
            )
        if self.worse is None and self.shorter:
            return Text(
                "Playing {better} leaves a chain of {length} ready for {rank:a} ({unseen} unseen); "
                "drawing leaves a chain of only {shorter}.",
                **blanks,
            )
        if self.worse is None:
            return Text(
                "Playing {better} leaves a chain of {length} ready for {rank:a} ({unseen} unseen); "
                "drawing leaves none.",
                **blanks,
            )
        if self.shorter:
            return Text(
                "Playing {better} leaves a chain of {length} ready for {rank:a} ({unseen} unseen); "
                "playing {worse} leaves a chain of only {shorter}.",
                **blanks,
            )
        return Text(
            "Playing {better} leaves a chain of {length} ready for {rank:a} ({unseen} unseen); "
            "playing {worse} leaves none.",
            **blanks,
        )


class MoreStarters(Fact):
    """The coach's reason that after the better move, more of the possible draws let a card be played."""

    better: Card | None
    worse: Card | None
    more: int
    fewer: int
    unseen: int

    def words(self) -> Wording:
        blanks = _labels(better=self.better, worse=self.worse)
        blanks.update(more=self.more, fewer=self.fewer, unseen=self.unseen)
        if self.better is None:
            return Text(
                "After drawing, {more} of the {unseen} unseen cards would start a chain; "
                "after playing {worse}, {fewer}.",
                **blanks,
            )
        if self.worse is None:
            return Text(
                "After playing {better}, {more} of the {unseen} unseen cards would start a chain; "
                "after drawing, {fewer}.",
                **blanks,
            )
        return Text(
            "After playing {better}, {more} of the {unseen} unseen cards would start a chain; "
            "after playing {worse}, {fewer}.",
            **blanks,
        )


class SpendsLink(Fact):
    """The coach's reason to keep `card` for later, when other face-up cards could be played on it.

    The worse move uses the card up, and the better move does not.
    """

    card: Card
    followers: Cards

    def words(self) -> Wording:
        return Text(
            "Keep the {card} for later, when {followers} could be played on it.",
            card=card_label(self.card),
            followers=listing(map(card_label, self.followers)),
        )


class BetterOnAverage(Fact):
    """The coach's fallback reason, when no simpler one applies: the better move scores lower on average."""

    better: Card | None
    worse: Card | None

    def words(self) -> Wording:
        blanks = _labels(better=self.better, worse=self.worse)
        if self.better is None:
            return Text(
                "Over all the cards that may come, drawing leaves less behind than playing {worse}.", **blanks
            )
        if self.worse is None:
            return Text(
                "Over all the cards that may come, playing {better} leaves less behind than drawing.",
                **blanks,
            )
        return Text(
            "Over all the cards that may come, playing {better} leaves less behind than playing {worse}.",
            **blanks,
        )
