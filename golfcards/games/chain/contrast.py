"""Finds the coach's reason why one chain is better than another, in counts that a player could check."""

from collections import Counter
from typing import Any, NamedTuple

from golfcards.core.cards import ACE, KING, Card, Cards, rank
from golfcards.core.messages import Fact
from golfcards.games.chain import facts
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.chain.rules import View, fitting, followers

_RANKS = range(ACE, KING + 1)
_CLEARLY = 2  # cards; a smaller difference says little
_MOST_NAMED = 3  # cards in one reason


class Line(NamedTuple):
    """A move as the coach compares it with another: the move, and the cards best played straight after it.

    Together those plays are the line's `chain`, which is empty if the move is a draw.
    """

    view: View
    finder: ChainFinder[Any]
    tableau: Any  # after the chain
    chain: Cards
    longest: int  # the most cards in sight that a chain can take after this move

    @property
    def card(self) -> Card | None:
        """The card that the move plays, or None for a draw."""
        return self.chain[0] if self.chain else None

    @property
    def left(self) -> list[Card]:
        """The face-up cards that are still on the table after this line's chain is played."""
        return [card for card in self.view.face_up if card not in self.chain]

    def bases(self, number: int) -> tuple[int, ...]:
        """The ranks on which a card of this rank can be played."""
        return tuple(each for each in _RANKS if number in followers(each, self.view.options.rules))

    def unseen_bases(self, card: Card) -> int:
        """How many of the cards not yet seen have a rank on which `card` can be played."""
        return sum(rank(each) in self.bases(rank(card)) for each in self.view.unseen)

    def chances(self, number: int) -> int:
        """How many chances remain to play a card of rank `number`, once this line's chain is played.

        Each card on which that rank can be played is one chance, if it is unseen or still in the tableau.
        """
        return sum(rank(card) in self.bases(number) for card in (*self.left, *self.view.unseen))

    def waiting(self, number: int) -> int:
        """How many face-up cards of rank `number` are still on the table after this line's chain."""
        return sum(rank(card) == number for card in self.left)

    def chain_on(self, card: Card) -> int:
        """The most cards that could be played in a row if `card` were drawn after this line's chain."""
        return len(self.finder.longest(self.tableau, card, self.view.options.rules))

    @property
    def starters(self) -> int:
        """How many of the unseen cards, if drawn after this line's chain, would let a card be played."""
        free, rules = list(self.finder.free_cards(self.tableau)), self.view.options.rules
        return sum(bool(fitting(free, card, rules)) for card in self.view.unseen)


def contrast(worse: Line, better: Line, digging: Fact | None) -> Fact:
    """Picks the most convincing reason why the `better` move of a chain game beats the `worse` one.

    `digging` is one more reason to consider, which the game itself supplies, or None.
    """
    return (
        _clearing(worse, better)
        or _stranding(worse, better, short_by=1)
        or _longer(worse, better, _CLEARLY if worse.chain else 1)
        or _scarce(worse, better, most=1)
        or _longer(worse, better, 1)
        or _stranding(worse, better, short_by=0)
        or _kept_ready(worse, better)
        or digging
        or _more_starters(worse, better)
        or _scarce(worse, better, most=3)
        or _link(worse, better)
        or facts.BetterOnAverage(better.card, worse.card)
    )


def _clearing(worse: Line, better: Line) -> Fact | None:
    if worse.longest < len(better.chain) == better.view.cards_left:
        return facts.ClearsAtOnce(better.chain[0])
    return None


def _longer(worse: Line, better: Line, by: int) -> Fact | None:
    """The reason "the better move plays more cards in a row", if it plays at least `by` more; else None."""
    if len(better.chain) - worse.longest < by:
        return None
    card = better.chain[0]
    if len(better.chain) > 1:
        return facts.LongerChain(card, len(better.chain), worse.card, worse.longest)
    return facts.PassesUpCard(card, better.bases(rank(card)), better.unseen_bases(card))


def _stranding(worse: Line, better: Line, short_by: int) -> Fact | None:
    """A reason that the worse move leaves cards of one rank with too few chances to be played, or None.

    Those cards must outnumber the cards that they could still go on by at least `short_by`, and the better
    move must leave that rank better off.
    """

    def lacking(line: Line, number: int) -> int:
        return line.waiting(number) - line.chances(number) if line.waiting(number) else -KING

    worsened = [each for each in _RANKS if lacking(worse, each) > lacking(better, each)]
    number = max(worsened, key=lambda each: lacking(worse, each), default=None)
    if number is None or lacking(worse, number) < short_by:
        return None
    shortage = facts.Shortage(number, worse.waiting(number), worse.bases(number), worse.chances(number))
    if better.waiting(number) < shortage.waiting:
        return facts.ShedsShortRank(better.chain[0], worse.card, shortage)
    return facts.KeepsBases(better.card, worse.chain[0], shortage, better.chances(number))


def _scarce(worse: Line, better: Line, most: int) -> Fact | None:
    """A reason that only the better move gets rid of a card that is hard to play, or None.

    A card is hard to play if at most `most` of the cards that it could go on are still unseen.
    """
    taken = Counter(map(rank, better.chain)) - Counter(map(rank, worse.chain))
    cards = [card for card in better.chain if taken[rank(card)] and card not in worse.chain]
    card = min(cards, key=worse.unseen_bases, default=None)
    if card is None or worse.unseen_bases(card) > most:
        return None
    return facts.HardToShift(card, worse.bases(rank(card)), worse.unseen_bases(card))


def _kept_ready(worse: Line, better: Line) -> Fact | None:
    """A reason that the better move sets up a clearly longer chain if a certain rank is drawn, or None.

    The reason is given only if the better move's next chain is also longer on average, over all draws.
    """
    if not worse.view.stock:
        return None
    copies = Counter(map(rank, worse.view.unseen))
    samples = {rank(card): card for card in sorted(worse.view.unseen)}
    lengths = {number: (better.chain_on(card), worse.chain_on(card)) for number, card in samples.items()}
    gains = {number: good - bad for number, (good, bad) in lengths.items()}
    if sum(copies[number] * gain for number, gain in gains.items()) <= 0:
        return None
    number = max(gains, key=lambda each: (gains[each] >= _CLEARLY, copies[each] * gains[each]))
    if gains[number] < _CLEARLY:
        return None
    return facts.ChainReady(better.card, worse.card, number, copies[number], *lengths[number])


def _more_starters(worse: Line, better: Line) -> Fact | None:
    if not worse.view.stock or better.starters <= worse.starters:
        return None
    unseen = len(better.view.unseen)
    return facts.MoreStarters(better.card, worse.card, better.starters, worse.starters, unseen)


def _link(worse: Line, better: Line) -> Fact | None:
    """A reason that the worse move wastes a card on which others could later be played, or None."""
    rules = worse.view.options.rules
    spent = [card for card in worse.chain if card not in better.chain]
    card = max(spent, key=lambda each: len(fitting(better.left, each, rules)), default=None)
    if card is None or not (neighbours := fitting(better.left, card, rules)):
        return None
    return facts.SpendsLink(card, tuple(neighbours[:_MOST_NAMED]))
