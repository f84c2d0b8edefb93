"""Reasons about the player's own cards: which to drop or spend, and why to save one."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Fact, Text, Wording
from golfcards.games.bouquet.bots.facts.goal import Goal


class Drops(Fact):
    """The bouquet's score before and after a drop."""

    before: int
    after: int

    def words(self) -> Wording:
        scores = {"before": self.before, "after": self.after}
        if self.after < self.before:
            return Text("a bouquet holds only five, and your score falls from {before} to {after}", **scores)
        return Text("a bouquet holds only five, and you still score {after} without it", **scores)


class DropsForLater(Fact):
    """The bouquet's score before and after a drop, and a card that would then raise it."""

    before: int
    after: int
    goal: Goal

    def words(self) -> Wording:
        blanks = self.goal.blanks | {"before": self.before, "after": self.after}
        falls = self.after < self.before
        if falls and self.goal.partner:
            return Text(
                "your score falls from {before} to {after}, "
                "and picking the {card} and the {partner} would raise your score to {score}",
                **blanks,
            )
        if falls:
            return Text(
                "your score falls from {before} to {after}, "
                "and picking the {card} would raise your score to {score}",
                **blanks,
            )
        if self.goal.partner:
            return Text(
                "you still score {after} without it, "
                "and picking the {card} and the {partner} would raise your score to {score}",
                **blanks,
            )
        return Text(
            "you still score {after} without it, and picking the {card} would raise your score to {score}",
            **blanks,
        )


class HasTopScore(Fact):
    score: int

    def words(self) -> Wording:
        return Text("you have the top score of {score}, so just play out your hand", score=self.score)


class LastCard(Fact):
    """The move empties the hand, which leaves this as the deal's score."""

    score: int

    def words(self) -> Wording:
        return Text("it is your last card, so you finish this deal with a score of {score}", score=self.score)


class Spares(Fact):
    """The card that is placed would add nothing to the bouquet."""

    card: Card

    def words(self) -> Wording:
        return Text(
            "you can spare the {card}, since picking it would not raise your score",
            card=card_label(self.card),
        )


class SparesSafely(Fact):
    """The card that is placed would add nothing to the bouquet, and no card is left with three leaves."""

    card: Card

    def words(self) -> Wording:
        return Text(
            "you can spare the {card}, and it leaves the others no bud (a card with 3 leaves)",
            card=card_label(self.card),
        )


class SavesToOutlast(Fact):
    """A cut or join keeps a card in a hand that is sure to last longer than the others."""

    def words(self) -> Wording:
        return Text("that saves a card, and at one card a turn you play on after the others are out")


class SavesInARace(Fact):
    """A cut or join keeps a card in the hand, while others still have cards too."""

    def words(self) -> Wording:
        return Text("that saves a card, and whoever has cards left last gets the table alone")


class SavesForGoal(Fact):
    """A cut or join keeps a card in the hand, while a card is still worth picking."""

    goal: Goal

    def words(self) -> Wording:
        if self.goal.partner:
            return Text(
                "that saves a card, and picking the {card} and the {partner} "
                "would raise your score to {score}",
                **self.goal.blanks,
            )
        return Text(
            "that saves a card, and picking the {card} would raise your score to {score}", **self.goal.blanks
        )


class Saves(Fact):
    """A cut or join keeps a card in the hand."""

    def words(self) -> Wording:
        return Text("that saves a card, which gives you longer to build a flower")
