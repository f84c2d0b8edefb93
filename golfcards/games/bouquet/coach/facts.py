"""The reasons that the coach can give for one move being worse than another."""

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card, Cards
from golfcards.core.coaching import NEXT_PLAYER
from golfcards.core.messages import Counted, Fact, Text, Wording
from golfcards.games.bouquet.bots.facts.hint import listed


class DropLosesPoints(Fact):
    """The coach's reason that a move discards a bouquet card which is scoring points now."""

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
    """The coach's reason that a move discards a card which would score with another, not yet picked."""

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
    """The coach's reason that a move misses flowers which could be picked this turn for a higher score."""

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
    """The coach's reason that a move leaves a card for the others to pick, with three corners covered.

    A card that another player may hold fits the fourth corner.
    """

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
    """The coach's reason that a move lets another player complete and pick a card in their next turn.

    This is for a card that has fewer than three of the four neighbours that it needs.
    """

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
    """The coach's reason that a move leaves a card nearer to being picked by the other players.

    The card has more leaves (cards on its corners) than it would after the better move.
    """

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
    """The coach's reason that a move risks a hand card which the player would score with, if they picked it.

    Once the card is on the table, another player's pick may discard it.
    """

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
    """The coach's reason that a move uses up a hand card, when cutting or joining trees would save one."""

    def words(self) -> Wording:
        return Text(
            "A cut or a join saves a hand card, and whoever has cards left last gets the table alone."
        )


class BetterMoveAchieves(Fact):
    """The coach's fallback reason for preferring the better move: what a hint would say in its favour."""

    reason: Fact

    def words(self) -> Wording:
        return Text("With the better move: {reason}.", reason=self.reason)
