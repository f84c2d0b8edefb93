"""Reasons about the cards on the table: bringing a wanted one nearer to blooming, or holding one back."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Counted, Fact, Text, Wording
from golfcards.games.bouquet.bots.facts.goal import Goal


class AddsLeaf(Fact):
    """The goal's card gains a leaf, and then has this many."""

    goal: Goal
    leaves: int

    def words(self) -> Wording:
        blanks = self.goal.blanks
        alone = (
            Text(
                "the {card} gets its first leaf, and picking it would raise your score to {score}", **blanks
            ),
            Text(
                "the {card} gets its second leaf, and picking it would raise your score to {score}", **blanks
            ),
            Text(
                "the {card} gets its third leaf, and picking it would raise your score to {score}", **blanks
            ),
        )
        with_partner = (
            Text(
                "the {card} gets its first leaf, and picking it and the {partner} "
                "would raise your score to {score}",
                **blanks,
            ),
            Text(
                "the {card} gets its second leaf, and picking it and the {partner} "
                "would raise your score to {score}",
                **blanks,
            ),
            Text(
                "the {card} gets its third leaf, and picking it and the {partner} "
                "would raise your score to {score}",
                **blanks,
            ),
        )
        return (with_partner if self.goal.partner else alone)[self.leaves - 1]


class PlacesGoal(Fact):
    """The card that is placed is itself worth picking."""

    goal: Goal

    def words(self) -> Wording:
        if self.goal.partner:
            return Text(
                "the {card} can then grow leaves, and picking it and the {partner} "
                "would raise your score to {score}",
                **self.goal.blanks,
            )
        return Text(
            "the {card} can then grow leaves, and picking it would raise your score to {score}",
            **self.goal.blanks,
        )


class MakesRoomForLeaf(Fact):
    """The goal's card could not be given a leaf before the move, and can after it."""

    goal: Goal

    def words(self) -> Wording:
        if self.goal.partner:
            return Text(
                "then the {card} can get a leaf, and picking it and the {partner} "
                "would raise your score to {score}",
                **self.goal.blanks,
            )
        return Text(
            "then the {card} can get a leaf, and picking it would raise your score to {score}",
            **self.goal.blanks,
        )


class Prunes(Fact):
    """A card that the others could soon have picked loses leaves."""

    card: Card
    before: int
    after: int

    def words(self) -> Wording:
        return Counted(
            "the {card} goes from {count} leaf to {after}, so the others need more to pick it",
            "the {card} goes from {count} leaves to {after}, so the others need more to pick it",
            self.before,
            card=card_label(self.card),
            after=self.after,
        )


class Blocks(Fact):
    """The card is left with a free corner that no card of the others fits."""

    card: Card

    def words(self) -> Wording:
        return Text(
            "that blocks the {card}, as it now has a corner that none of the others' cards fits",
            card=card_label(self.card),
        )


class NothingFits(Fact):
    """No hand card fits on any tree."""

    def words(self) -> Wording:
        return Text("none of your cards fits anywhere, so you start a new tree")


class TooFewForAFlower(Fact):
    """The table and the last hand hold fewer than five cards together."""

    def words(self) -> Wording:
        return Text("too few cards are left for a flower, so just play out your hand")
