"""The reasons why a Six-card move is illegal."""

from golfcards.core.messages import Fact, Text, Wording


class MustOpenColumn(Fact):
    """The player has yet to turn up their first column."""

    def words(self) -> Wording:
        return Text("First turn up one of your columns.")


class MustOpenCards(Fact):
    """The player has yet to turn up their first cards: two or three, as many as a column has."""

    count: int

    def words(self) -> Wording:
        if self.count == 2:
            return Text("First turn up any two of your cards.")
        return Text("First turn up any three of your cards.")


class MustFlip(Fact):
    """The player has discarded, and the rules now have them turn up a card."""

    def words(self) -> Wording:
        return Text("After a discard you must turn up one of your face-down cards.")


class MustPickCard(Fact):
    """The turn has just begun, so the player holds no card yet."""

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
