"""A hint's reasons that concern picking flowers in this turn, by the move itself or by the next action."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card, Cards
from golfcards.core.messages import Counted, Fact, Text, TextFor, Wording
from golfcards.games.bouquet.bots.facts.goal import Goal
from golfcards.games.bouquet.bots.facts.hint import listed

_MOST_NAMED = 2  # more flowers than this are counted, to keep the line short


def _named(flowers: Cards) -> Text:
    if len(flowers) > _MOST_NAMED:
        return Counted("{count} flower", "{count} flowers", len(flowers))
    return TextFor("the flowers that are picked", "the {cards}", cards=listed(flowers))


class PicksForPoints(Fact):
    """A hint's reason that the move picks flowers which raise the player's score."""

    flowers: Cards
    onto: Card  # The move names this card last, so a sentence can call it "it".
    before: int
    after: int

    def words(self) -> Wording:
        scores = {"before": self.before, "after": self.after}
        if self.flowers == (self.onto,):
            return Text("that picks it, and your score goes from {before} to {after}", **scores)
        return Text(
            "that picks {flowers}, and your score goes from {before} to {after}",
            flowers=_named(self.flowers),
            **scores,
        )


class PicksForLater(Fact):
    """A hint's reason that the move picks flowers which will score once another named card is picked too."""

    flowers: Cards
    onto: Card
    goal: Goal

    def words(self) -> Wording:
        if self.flowers == (self.onto,):
            return Text(
                "that picks it; pick the {card} later, and together they raise your score to {score}",
                **self.goal.blanks,
            )
        return Text(
            "that picks {flowers}; pick the {card} later, and together they raise your score to {score}",
            flowers=_named(self.flowers),
            **self.goal.blanks,
        )


class PicksToDeny(Fact):
    """A hint's reason that the move picks flowers which add no points, but keeps them from the others."""

    flowers: Cards
    onto: Card

    def words(self) -> Wording:
        if self.flowers == (self.onto,):
            return Text("that picks it, for no points now, but the others can't have it")
        return Text(
            "that picks {flowers}, for no points now, but the others can't have it",
            flowers=_named(self.flowers),
        )


class PicksHarmlessly(Fact):
    """A hint's reason that the move picks flowers which add no points, but cannot lower the score.

    It is given when the other players are out of cards.
    """

    flowers: Cards
    onto: Card

    def words(self) -> Wording:
        if self.flowers == (self.onto,):
            return Text("that picks it, and an extra flower can't lower your score")
        return Text(
            "that picks {flowers}, and an extra flower can't lower your score", flowers=_named(self.flowers)
        )


class SetsUpPoints(Fact):
    """A hint's reason that the move lets the turn's next action pick flowers that raise the score."""

    closer: Card | None  # the hand card that picks them; None if a join does
    flowers: Cards
    before: int
    after: int

    def words(self) -> Wording:
        flowers, scores = _named(self.flowers), {"before": self.before, "after": self.after}
        if self.closer:
            return Text(
                "then your {closer} can pick {flowers}, and your score goes from {before} to {after}",
                closer=card_label(self.closer),
                flowers=flowers,
                **scores,
            )
        return Text(
            "then a join can pick {flowers}, and your score goes from {before} to {after}",
            flowers=flowers,
            **scores,
        )


class SetsUpForLater(Fact):
    """A hint's reason that the move lets the turn's next action pick flowers which will score later.

    They score once the card named by `goal` is picked too.
    """

    closer: Card | None
    flowers: Cards
    goal: Goal

    def words(self) -> Wording:
        blanks = self.goal.blanks | {"flowers": _named(self.flowers)}
        if self.closer:
            return Text(
                "then your {closer} can pick {flowers}; pick the {card} later, and you score {score}",
                closer=card_label(self.closer),
                **blanks,
            )
        return Text("then a join can pick {flowers}; pick the {card} later, and you score {score}", **blanks)


class SetsUpPick(Fact):
    """A hint's reason that the move lets the turn's next action pick flowers, though they add no points."""

    closer: Card | None
    flowers: Cards
    others_play_on: bool

    def words(self) -> Wording:
        blanks = {"flowers": _named(self.flowers), "closer": card_label(self.closer) if self.closer else ""}
        if self.closer and self.others_play_on:
            return Text("then your {closer} can pick {flowers} before the others get a turn", **blanks)
        if self.closer:
            return Text("then your {closer} can pick {flowers} in this turn", **blanks)
        if self.others_play_on:
            return Text("then a join can pick {flowers} before the others get a turn", **blanks)
        return Text("then a join can pick {flowers} in this turn", **blanks)
