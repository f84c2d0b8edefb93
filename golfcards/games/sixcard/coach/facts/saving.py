"""The coach's reasons that count the points which a decision takes off the grid at once."""

from typing import NamedTuple

from golfcards.core.card_words import rank_name
from golfcards.core.messages import Fact, Text, Wording
from golfcards.core.phrases import sentences
from golfcards.games.sixcard.grid_words import Points, slot_name
from golfcards.games.sixcard.rules.shape import Shape


class Placing(NamedTuple):
    """A card of this rank going into a slot of the player's grid."""

    rank: int
    slot: int
    shape: Shape

    @property
    def blanks(self) -> dict[str, Wording]:
        """What fills the blanks of "Putting the {rank} {place}"."""
        return {"rank": rank_name(self.rank), "place": slot_name(self.shape, self.slot)}


class SwapSaves(Fact):
    """A swap lowers the grid's points by `saved`, which may be zero or negative."""

    placing: Placing
    saved: Points

    def words(self) -> Wording:
        blanks, points = self.placing.blanks, Points(abs(self.saved.count), self.saved.is_estimate)
        if self.saved.count > 0:
            return Text("Putting the {rank} {place} saves {points}.", points=points, **blanks)
        if self.saved.count < 0:
            return Text("Putting the {rank} {place} adds {points}.", points=points, **blanks)
        if self.saved.is_estimate:
            return Text("Putting the {rank} {place} saves next to nothing.", **blanks)
        return Text("Putting the {rank} {place} saves nothing.", **blanks)


class MatchSaves(Fact):
    """A swap makes its column all of one rank, and so lowers the grid's points by `saved`."""

    placing: Placing
    saved: Points

    def words(self) -> Wording:
        return Text(
            "Putting the {rank} {place} cancels its column and saves {points}.",
            points=self.saved,
            **self.placing.blanks,
        )


class DrawSaves(Fact):
    """A card from the stock, put to its best use, lowers the grid's points by `mean` on average."""

    mean: float

    def words(self) -> Wording:
        return Text("A card from the stock saves {mean:.1f} on average.", mean=self.mean)


class SavesNothing(Fact):
    """A knock, or else a discard, leaves the grid as it is."""

    is_knock: bool

    def words(self) -> Wording:
        return Text("Knocking saves nothing.") if self.is_knock else Text("Throwing it away saves nothing.")


Saving = SwapSaves | MatchSaves | DrawSaves | SavesNothing


class SavesMore(Fact):
    """The better decision takes more points off the grid than the worse one."""

    better: Saving
    worse: Saving

    def words(self) -> Wording:
        return sentences(self.better, self.worse)


class WorseThanDiscarding(Fact):
    """A swap adds points to the grid, where the card could have been thrown away."""

    placing: Placing
    added: Points

    def words(self) -> Wording:
        return Text(
            "Putting the {rank} {place} adds {points}, and throwing it away adds none.",
            points=self.added,
            **self.placing.blanks,
        )


class BreaksMatch(Fact):
    """A swap goes into a column that was all of the rank `matched`, and so adds points."""

    placing: Placing
    matched: int
    added: Points

    def words(self) -> Wording:
        return Text(
            "Putting the {rank} {place} breaks up your {matched:plural}, and adds {points}.",
            matched=rank_name(self.matched),
            points=self.added,
            **self.placing.blanks,
        )
