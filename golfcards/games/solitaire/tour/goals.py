"""The goals that only Golf Solitaire's Tour sets. The rest are in games/chain/goals.py."""

from dataclasses import dataclass
from itertools import pairwise

from golfcards.core.cards import ACE, KING, rank
from golfcards.core.messages import Counted, Text, Wording
from golfcards.games.chain import rules as chain
from golfcards.games.chain.goals import Tally, chains_played
from golfcards.games.solitaire.rules import COLUMNS, View


@dataclass(frozen=True)
class CutDown(Tally):
    """Leave so many columns with no more than `height` cards."""

    height: int

    def reached(self, view: chain.View) -> int:
        assert isinstance(view, View)
        return sum(len(column) <= self.height for column in view.columns)

    def at_most(self, view: chain.View) -> int:
        return COLUMNS

    def asks(self, stars: int) -> Wording:
        return Counted(
            "Cut {count} column down to {cards} or none.",
            "Cut {count} columns down to {cards} or none.",
            self.marks[stars - 1],
            cards=Counted("{count} card", "{count} cards", self.height),
        )

    def progress(self, view: chain.View) -> Wording:
        return Text("Columns cut down: {figure}", figure=self._figure(view))


@dataclass(frozen=True)
class CarryOff(Tally):
    """Play so many Kings and Aces straight after another card of the columns, rather than on a drawn one."""

    def reached(self, view: chain.View) -> int:
        return sum(rank(card) in (ACE, KING) for played in chains_played(view) for card in played[1:])

    def at_most(self, view: chain.View) -> int:
        return self.reached(view) + sum(rank(card) in (ACE, KING) for card in view.face_up)

    def asks(self, stars: int) -> Wording:
        return Counted(
            "Play {count} King or Ace straight after another column card.",
            "Play {count} Kings or Aces straight after another column card.",
            self.marks[stars - 1],
        )

    def progress(self, view: chain.View) -> Wording:
        return Text("Kings and Aces carried: {figure}", figure=self._figure(view))


@dataclass(frozen=True)
class RoundTheCorner(Tally):
    """Play a King on an Ace, or an Ace on a King, so many times."""

    def reached(self, view: chain.View) -> int:
        return sum(
            isinstance(move, chain.Play) and set(map(rank, cards)) == {ACE, KING}
            for move, cards in zip(view.history, pairwise(view.pile), strict=True)
        )

    def at_most(self, view: chain.View) -> int:
        return self.reached(view) + sum(rank(card) in (ACE, KING) for card in view.face_up)

    def asks(self, stars: int) -> Wording:
        return Counted(
            "Play a King on an Ace, or an Ace on a King, {count} time.",
            "Play a King on an Ace, or an Ace on a King, {count} times.",
            self.marks[stars - 1],
        )

    def progress(self, view: chain.View) -> Wording:
        return Text("Round the corner: {figure}", figure=self._figure(view))
