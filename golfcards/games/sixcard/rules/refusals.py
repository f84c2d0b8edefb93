"""The reasons why a Six-card move is illegal."""

from golfcards.core.messages import Fact, Text, Wording


class MustOpenColumn(Fact):
    """A refusal because the player must first turn up one of their columns."""

    def words(self) -> Wording:
        return Text("First turn up one of your columns.")


class MustOpenCards(Fact):
    """A refusal because the player must first turn up `count` cards: as many as a column has, 2 or 3."""

    count: int

    def words(self) -> Wording:
        if self.count == 2:
            return Text("First turn up any two of your cards.")
        return Text("First turn up any three of your cards.")


class MustFlip(Fact):
    """A refusal because the player has just discarded, and must now turn up a face-down card."""

    def words(self) -> Wording:
        return Text("After a discard you must turn up one of your face-down cards.")


class MustPickCard(Fact):
    """A refusal because the player holds no card yet, and must first draw one or take the top discard."""

    def words(self) -> Wording:
        return Text("A turn starts with a card from the stock or the discard pile.")


class MustPlayHeldCard(Fact):
    def words(self) -> Wording:
        return Text("You hold a card: swap it into your grid or discard it.")


class MustSwapTakenCard(Fact):
    def words(self) -> Wording:
        return Text("A card taken from the discard pile must be swapped in.")


class AlreadyFaceUp(Fact):
    slot: int

    def words(self) -> Wording:
        return Text("That card is already face up.")


class NoKnocking(Fact):
    def words(self) -> Wording:
        return Text("These rules have no knocking.")


class TooLateToKnock(Fact):
    out: int  # the seat that went out

    def words(self) -> Wording:
        return Text("Somebody is out already, so nobody can knock.")


class StockOnlyOnLastTurn(Fact):
    def words(self) -> Wording:
        return Text("On the last turn you may draw only from the stock.")
