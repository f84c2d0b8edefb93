"""Reasons to swap a card into the grid. `rank` is the new card's, and `old` that of the card it replaces."""

from golfcards.core.card_words import rank_name
from golfcards.core.messages import Fact, Text, Wording
from golfcards.core.phrases import sentences
from golfcards.games.sixcard.grid_words import Points, exactly, slot_name
from golfcards.games.sixcard.rules.shape import Shape


class TakeForSlot(Fact):
    """The top discard is worth taking for this slot, for the reason in `why`."""

    shape: Shape
    slot: int
    why: Fact

    def words(self) -> Wording:
        return sentences(Text("Put it {place}.", place=slot_name(self.shape, self.slot)), self.why)


class MakesFourOfAKind(Fact):
    """The card is the grid's fourth of its rank, so every other player adds `penalty`."""

    rank: int
    penalty: int

    def words(self) -> Wording:
        return Text("Makes four of a kind: every other player adds {penalty}", penalty=self.penalty)


class GoesOut(Fact):
    """The swap turns up the player's last card, and their grid then scores `total`."""

    total: Points

    def words(self) -> Wording:
        return Text("Goes out with {points}", points=self.total)


class MatchesAndGoesOut(Fact):
    """The swap makes a column all of one rank, and turns up the player's last card."""

    rank: int
    rows: int
    total: Points

    def words(self) -> Wording:
        rank = rank_name(self.rank)
        if self.rows == 2:
            return Text("Pairs your {rank} and goes out with {points}", rank=rank, points=self.total)
        return Text("Makes three {rank:plural} and goes out with {points}", rank=rank, points=self.total)


class MatchesAndSaves(Fact):
    """The swap makes a column all of one rank, which takes `saved` off the points of the known cards."""

    rank: int
    rows: int
    saved: int

    def words(self) -> Wording:
        rank, points = rank_name(self.rank), exactly(self.saved)
        if self.rows == 2:
            return Text("Pairs your {rank}: saves {points}", rank=rank, points=points)
        return Text("Makes three {rank:plural}: saves {points}", rank=rank, points=points)


class MatchesWithoutSaving(Fact):
    """The swap makes a column all of one rank. It then scores `score`, which is no less than before."""

    rank: int
    rows: int
    score: int

    def words(self) -> Wording:
        rank = rank_name(self.rank)
        if self.rows == 2:
            return Text("Pairs your {rank}: the column scores {score}", rank=rank, score=self.score)
        return Text("Makes three {rank:plural}: the column scores {score}", rank=rank, score=self.score)


class ReplacesKnownCard(Fact):
    """The swap lowers the grid's points by `saved`, which may be zero or negative."""

    rank: int
    old: int
    saved: int

    def words(self) -> Wording:
        new, old, points = rank_name(self.rank), rank_name(self.old), exactly(abs(self.saved))
        if self.saved > 0:
            return Text("{new:a:capital} for your {old} saves {points}", new=new, old=old, points=points)
        if self.saved < 0:
            return Text("{new:a:capital} for your {old} costs {points}", new=new, old=old, points=points)
        return Text("{new:a:capital} for your {old} costs nothing", new=new, old=old)


class BeatsUnseenCard(Fact):
    """The card scores less than `mean`, which is what an unseen card scores on average."""

    rank: int
    mean: float
    peeking: bool

    def words(self) -> Wording:
        rank, mean = rank_name(self.rank), self.mean
        return (
            Text(
                "{rank:a:capital} beats a card that you have not seen (about {mean:.1f})",
                rank=rank,
                mean=mean,
            )
            if self.peeking
            else Text(
                "{rank:a:capital} beats a face-down card, which averages {mean:.1f}", rank=rank, mean=mean
            )
        )


class ReplacesUnseenCard(Fact):
    """The swap saves nothing on average, but leaves one card fewer unknown."""

    peeking: bool

    def words(self) -> Wording:
        if self.peeking:
            return Text("Replaces a card that you have not seen with one you know")
        return Text("Turns one more card up, a step nearer to going out")


class SecondOfThree(Fact):
    """The card is the second of its rank in a column of three."""

    rank: int

    def words(self) -> Wording:
        return Text("A second {rank} in the column: a third would cancel it", rank=rank_name(self.rank))


class NextPlayerCouldMatch(Fact):
    """If it were discarded, the card would complete a column of the next player's."""

    rank: int
    rows: int

    def words(self) -> Wording:
        if self.rows == 2:
            return Text("The next player could pair this {rank}, so keep it", rank=rank_name(self.rank))
        return Text("The next player could match this {rank}, so keep it", rank=rank_name(self.rank))


class EasierToMatch(Fact):
    """The swap adds `cost` points, but more cards of the new rank are unseen than of the old."""

    rank: int
    old: int
    rows: int
    cost: int

    def words(self) -> Wording:
        rank, points = rank_name(self.rank), exactly(self.cost)
        if self.cost and self.rows == 2:
            return Text("Costs {points}, and more {rank:plural} are left to pair", rank=rank, points=points)
        if self.cost:
            return Text("Costs {points}, and more {rank:plural} are left to match", rank=rank, points=points)
        if self.rows == 2:
            return Text("Costs nothing, and more {rank:plural} are left to pair", rank=rank)
        return Text("Costs nothing, and more {rank:plural} are left to match", rank=rank)
