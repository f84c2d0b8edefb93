"""The coach's reasons about cards that are short of others to be played on."""

from typing import NamedTuple

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card, Cards
from golfcards.core.messages import Counted, Fact, Text, Wording, Words
from golfcards.core.phrases import in_letters, listing
from golfcards.games.chain.facts.blanks import any_rank, as_move, only


class ShedsHardCard(Fact):
    """The coach's reason that only the better move gets rid of `card`, which few cards to come would take."""

    card: Card
    bases: tuple[int, ...]
    to_come: int
    worse: Card | None  # None for a draw
    easier: int | None  # the same count for the worse move's card, unless the better chain plays that too

    @property
    def says_to_play(self) -> bool:
        """Whether the sentence begins by telling the player to play `card`."""
        return self.worse is None or self.easier is not None

    def words(self) -> Wording:
        blanks = {"card": card_label(self.card), "bases": any_rank(self.bases), "few": only(self.to_come)}
        if self.worse is None:
            return Text("Play {card} while you can: it needs {bases:a}, with {few} still to come.", **blanks)
        blanks["worse"] = card_label(self.worse)
        if self.easier is None:
            return Text(
                "Playing {worse} leaves {card} behind, which needs {bases:a}, with {few} still to come.",
                **blanks,
            )
        return Counted(
            "Play {card} while you can: it needs {bases:a}, with {few} to come; {worse} still has {number} "
            "chance.",
            "Play {card} while you can: it needs {bases:a}, with {few} to come; {worse} still has {number} "
            "chances.",
            self.easier,
            number=in_letters(self.easier),
            **blanks,
        )


class Need(NamedTuple):
    """Cards of one rank on the table that are short of cards to be played on."""

    waiting: Cards
    bases: tuple[int, ...]
    to_come: int

    def blanks(self) -> dict[str, Words]:
        waiting = listing(map(card_label, self.waiting))
        return {"waiting": waiting, "bases": any_rank(self.bases), "few": only(self.to_come)}


class KeepsNeededCard(Fact):
    """The coach's reason that only the worse move spends `card`, on which others need to be played."""

    card: Card
    need: Need
    worse: Card
    is_last: bool  # whether no other card, unseen or on the table, would take them

    def words(self) -> Wording:
        blanks, count = self.need.blanks() | {"card": card_label(self.card)}, len(self.need.waiting)
        if self.card != self.worse:
            return Counted(
                "The chain from {worse} uses up {card}, but {waiting} needs {bases:a}, with {few} still to "
                "come.",
                "The chain from {worse} uses up {card}, but {waiting} need {bases:a}, with {few} still to "
                "come.",
                count,
                worse=card_label(self.worse),
                **blanks,
            )
        if self.is_last:
            return Counted(
                "Playing {card} now strands {waiting}, which needs {bases:a}: no other is left.",
                "Playing {card} now strands {waiting}, which need {bases:a}: no other is left.",
                count,
                **blanks,
            )
        return Counted(
            "Keep {card} for {waiting}, which needs {bases:a}, with {few} still to come.",
            "Keep {card} for {waiting}, which need {bases:a}, with {few} still to come.",
            count,
            **blanks,
        )


class DigsForNeededCard(Fact):
    """The coach's reason that only the better move digs towards `card`, on which others need to be played."""

    better: Cards
    card: Card
    need: Need
    is_free: bool  # once the better chain is played

    def words(self) -> Wording:
        blanks = self.need.blanks() | {"better": as_move(self.better), "card": card_label(self.card)}
        if self.is_free:
            return Counted(
                "Playing {better} uncovers {card} for {waiting}, which needs {bases:a}, with {few} still to "
                "come.",
                "Playing {better} uncovers {card} for {waiting}, which need {bases:a}, with {few} still to "
                "come.",
                len(self.need.waiting),
                **blanks,
            )
        return Counted(
            "Playing {better} digs towards {card} for {waiting}, which needs {bases:a}, with {few} still to "
            "come.",
            "Playing {better} digs towards {card} for {waiting}, which need {bases:a}, with {few} still to "
            "come.",
            len(self.need.waiting),
            **blanks,
        )
