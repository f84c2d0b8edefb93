"""Reasons to knock. Each `total` is what the player's own grid scores."""

from golfcards.core.messages import Counted, Fact, Text, Wording
from golfcards.games.sixcard.grid_words import Points


class OthersHaveUnseenCards(Fact):
    """With peeking, every opponent has at least `unseen` cards that they have not looked at."""

    total: Points
    unseen: int
    opponents: int

    def words(self) -> Wording:
        if self.opponents == 1:
            return Counted(
                "Knock with {points}: your opponent has {count} card still unseen",
                "Knock with {points}: your opponent has {count} cards still unseen",
                self.unseen,
                points=self.total,
            )
        return Counted(
            "Knock with {points}: each opponent has at least {count} card still unseen",
            "Knock with {points}: each opponent has at least {count} cards still unseen",
            self.unseen,
            points=self.total,
        )


class LeadsTheHole(Fact):
    """The player's grid is likely to score `lead` points less than the best of the others."""

    total: Points
    lead: int

    def words(self) -> Wording:
        return Text(
            "Knock with {points}: as the cards lie, you lead this hole by about {lead}",
            points=self.total,
            lead=self.lead,
        )


class HoleIsLong(Fact):
    """The hole has had more turns than the bots have patience for."""

    total: Points

    def words(self) -> Wording:
        return Text("Knock with {points}: the hole has gone on for long", points=self.total)


class CutsOthersShort(Fact):
    """After a knock the others have only one more turn, or under some rules none."""

    total: Points
    turns_left: int

    def words(self) -> Wording:
        if not self.turns_left:
            return Text("Knock with {points}: nobody gets another turn to improve", points=self.total)
        return Text("Knock with {points}: that leaves the others just one turn to improve", points=self.total)
