"""The coach's reasons that look ahead: to going out, to the other players, and to later matches."""

from golfcards.core.card_words import rank_name
from golfcards.core.coaching import NEXT_PLAYER
from golfcards.core.messages import Fact, Text, Wording
from golfcards.games.sixcard.coach.facts.saving import Placing
from golfcards.games.sixcard.grid_words import Points


class MissesFourOfAKind(Fact):
    """Only the better decision leaves four of a rank in the grid, which makes the others add `penalty`."""

    penalty: int

    def words(self) -> Wording:
        return Text(
            "Four of a kind in your grid makes every other player add {penalty}.", penalty=self.penalty
        )


class GoesOutTooSoon(Fact):
    """Only the worse decision goes out, with `own` points.

    `rival` is what the best other grid scores. It is None with peeking, which hides too much to say.
    """

    own: Points
    rival: Points | None
    is_ahead: bool

    def words(self) -> Wording:
        own, rival = self.own, self.rival
        if self.is_ahead and rival is None:
            return Text("Going out settles for {own}, when you could afford to draw for less.", own=own)
        if rival is None:
            return Text("Going out stops you at {own}.", own=own)
        if self.is_ahead:
            return Text(
                "Going out settles for {own}, when you could afford to draw for less; the best other grid "
                "has {rival}.",
                own=own,
                rival=rival,
            )
        return Text("Going out stops you at {own}; the best other grid has {rival}.", own=own, rival=rival)


class ShouldGoOut(Fact):
    """Only the better decision goes out, with `own` points. `rival` is as in GoesOutTooSoon."""

    own: Points
    rival: Points | None

    def words(self) -> Wording:
        if self.rival is None:
            return Text("Going out with {own} leaves the others little time to improve.", own=self.own)
        return Text(
            "Going out with {own} leaves the others little time to improve; the best other grid has {rival}.",
            own=self.own,
            rival=self.rival,
        )


class HelpsNextPlayer(Fact):
    """The worse decision leaves a card of the rank `gift` on the discards, and the next player can use it."""

    gift: int
    saved: Points  # by the next player
    cancels: bool  # a column of theirs
    placing: Placing | None  # None for a knock or a discard
    is_knock: bool

    def words(self) -> Wording:
        blanks: dict[str, Wording] = {"name": NEXT_PLAYER, "gift": rank_name(self.gift)}
        if self.placing:
            blanks |= self.placing.blanks
        return self._cancelling(blanks) if self.cancels else self._saving(blanks | {"points": self.saved})

    def _cancelling(self, blanks: dict[str, Wording]) -> Wording:
        if self.placing:
            return Text(
                "Putting the {rank} {place} hands {name} {gift:a}, which cancels a column of theirs.",
                **blanks,
            )
        if self.is_knock:
            return Text("Knocking hands {name} {gift:a}, which cancels a column of theirs.", **blanks)
        return Text("Throwing it away hands {name} {gift:a}, which cancels a column of theirs.", **blanks)

    def _saving(self, blanks: dict[str, Wording]) -> Wording:
        if self.placing:
            return Text(
                "Putting the {rank} {place} hands {name} {gift:a}, which can save {points} of theirs.",
                **blanks,
            )
        if self.is_knock:
            return Text("Knocking hands {name} {gift:a}, which can save {points} of theirs.", **blanks)
        return Text("Throwing it away hands {name} {gift:a}, which can save {points} of theirs.", **blanks)


class ClearsUnknownCard(Fact):
    """Only the better decision replaces a card that the player has not seen."""

    placing: Placing
    peeking: bool

    def words(self) -> Wording:
        if self.peeking:
            return Text(
                "Putting the {rank} {place} replaces an unknown card, so you know one more card.",
                **self.placing.blanks,
            )
        return Text(
            "Putting the {rank} {place} replaces an unknown card, so you are a step nearer to going out.",
            **self.placing.blanks,
        )


class WastesUnknownCard(Fact):
    """Only the worse decision replaces an unseen card, which scores `mean` on average."""

    placing: Placing
    mean: float

    def words(self) -> Wording:
        return Text(
            "Putting the {rank} {place} uses up an unknown card, which averages {mean:.1f}; that place can "
            "wait for a better one.",
            mean=self.mean,
            **self.placing.blanks,
        )


class BlocksMatch(Fact):
    """The worse swap fills the unknown slot where the rank `waiting` in its column could be matched."""

    placing: Placing
    waiting: int

    def words(self) -> Wording:
        return Text(
            "Putting the {rank} {place} takes the place where another {waiting} could match yours.",
            waiting=rank_name(self.waiting),
            **self.placing.blanks,
        )


class KeepsLikelierMatch(Fact):
    """The better swap keeps one rank and throws out another, of which fewer cards are unseen."""

    kept: int
    thrown: int

    def words(self) -> Wording:
        return Text(
            "Keep the {kept} rather than the {thrown}: more {kept:plural} are unseen, to match it with.",
            kept=rank_name(self.kept),
            thrown=rank_name(self.thrown),
        )


class HintsReason(Fact):
    """The reason that a hint gives for the better decision, where the coach finds no difference to name."""

    why: Fact

    def words(self) -> Wording:
        # Translators: the reason is a sentence without its full stop.
        return Text("{reason}.", reason=self.why)
