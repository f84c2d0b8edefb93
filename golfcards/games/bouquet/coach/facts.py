"""The ways in which the coach can say that one move is worse than another."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card, Cards
from golfcards.core.coaching import NEXT_PLAYER
from golfcards.core.messages import Counted, Fact, Text, Wording
from golfcards.games.bouquet.bots.facts.hint import listed


class DropLosesPoints(Fact):
    """The worse move drops a card that scores now."""

    card: Card
    score_without: int
    score_with: int

    def words(self) -> Wording:
        return Text(
            "Without the {card} your bouquet scores {lower}, and with it {higher}.",
            card=card_label(self.card),
            lower=self.score_without,
            higher=self.score_with,
        )


class DropLosesGoal(Fact):
    """The worse move drops a card that would have scored together with another, still to be picked."""

    dropped: Card
    wanted: Card
    score: int

    def words(self) -> Wording:
        return Text(
            "With the {dropped} kept, picking the {wanted} would raise your score to {score}.",
            dropped=card_label(self.dropped),
            wanted=card_label(self.wanted),
            score=self.score,
        )


class MissesPick(Fact):
    """Only the better move lets this turn reach the score `after`, by picking these flowers."""

    flowers: Cards
    before: int
    after: int

    def words(self) -> Wording:
        return Text(
            "You can pick the {cards} in this turn, which takes your score from {before} to {after}.",
            cards=listed(self.flowers),
            before=self.before,
            after=self.after,
        )


class LeavesBud(Fact):
    """The worse move ends the turn with three leaves on a card that an unseen card can close."""

    card: Card
    next_player_has_cards: bool

    def words(self) -> Wording:
        card = card_label(self.card)
        if self.next_player_has_cards:
            return Text(
                "The {card} is left with three leaves, for {name} to pick.", card=card, name=NEXT_PLAYER
            )
        return Text("The {card} is left with three leaves, for the others to pick.", card=card)


class LeavesWithinATurn(Fact):
    """The worse move ends the turn with a card of fewer leaves that the next turn may yet close."""

    card: Card
    next_player_has_cards: bool

    def words(self) -> Wording:
        card = card_label(self.card)
        if self.next_player_has_cards:
            return Text(
                "The {card} is left within one turn of blooming, for {name} to pick.",
                card=card,
                name=NEXT_PLAYER,
            )
        return Text("The {card} is left within one turn of blooming, for the others to pick.", card=card)


class LeavesRiper(Fact):
    """A card has more leaves after the worse move than after the better one."""

    card: Card
    leaves: int
    fewer: int

    def words(self) -> Wording:
        return Counted(
            "The {card} is left with {count} leaf rather than {fewer}, "
            "so one turn may do for the others to pick it.",
            "The {card} is left with {count} leaves rather than {fewer}, "
            "so one turn may do for the others to pick it.",
            self.leaves,
            card=card_label(self.card),
            fewer=self.fewer,
        )


class RisksGoodCard(Fact):
    """The worse move plays a hand card that would score as a flower, while others can still spoil it."""

    card: Card
    score: int

    def words(self) -> Wording:
        return Text(
            "The {card} would raise your score to {score} as a flower, "
            "and on the table it may be lost as a leaf.",
            card=card_label(self.card),
            score=self.score,
        )


class SpendsCard(Fact):
    """The worse move plays a hand card, where the better one cuts or joins."""

    def words(self) -> Wording:
        return Text(
            "A cut or a join saves a hand card, and whoever has cards left last gets the table alone."
        )


class BetterMoveAchieves(Fact):
    """What a hint would say for the better move."""

    reason: Fact

    def words(self) -> Wording:
        return Text("With the better move: {reason}.", reason=self.reason)
