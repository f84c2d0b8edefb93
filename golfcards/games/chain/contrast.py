"""Why one chain is better than another. Each sentence counts cards that the player could count too."""

from collections import Counter
from typing import Any, NamedTuple

from golfcards.core.cards import ACE, KING, Card, Cards, a_rank, label, rank, rank_name
from golfcards.core.text import in_letters, listing, sentence
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.chain.rules import View, fitting, followers

_RANKS = range(ACE, KING + 1)
_CLEARLY = 2  # cards; a smaller difference says little


class Line(NamedTuple):
    """A move with the chain that the coach would make of it. A draw has an empty one."""

    view: View
    finder: ChainFinder[Any]
    tableau: Any  # after the chain
    chain: Cards
    longest: int  # the most cards in sight that a chain can take after this move

    @property
    def name(self) -> str:
        return f"playing {label(self.chain[0])}" if self.chain else "drawing"

    @property
    def left(self) -> list[Card]:
        """The face-up cards that stay."""
        return [card for card in self.view.face_up if card not in self.chain]

    def bases(self, number: int) -> list[int]:
        """The ranks on which this one can be played."""
        return [each for each in _RANKS if number in followers(each, self.view.options.rules)]

    def chances(self, number: int) -> int:
        """How many cards that this rank fits on have yet to come to the waste."""
        return sum(rank(card) in self.bases(number) for card in (*self.left, *self.view.unseen))

    def waiting(self, number: int) -> int:
        return sum(rank(card) == number for card in self.left)

    def chain_on(self, card: Card) -> int:
        return len(self.finder.longest(self.tableau, card, self.view.options.rules))

    @property
    def starters(self) -> int:
        """How many of the unseen cards would start a chain."""
        free, rules = list(self.finder.free_cards(self.tableau)), self.view.options.rules
        return sum(bool(fitting(free, card, rules)) for card in self.view.unseen)


def contrast(worse: Line, better: Line, digging: str | None) -> str:
    """The most telling of the true things that can be said."""
    found = (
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
        or f"over all the cards that may come, {better.name} leaves less behind than {worse.name}"
    )
    return f"{sentence(found)}."


def _some(count: int, *numbers: int) -> str:
    """As in "two 7s or 9s"."""
    ending = "" if count == 1 else "s"
    return f"{in_letters(count)} {' or '.join(rank_name(number) + ending for number in numbers)}"


def _clearing(worse: Line, better: Line) -> str | None:
    if worse.longest < len(better.chain) == better.view.cards_left:
        return f"{better.name} clears the table, with no draw needed"
    return None


def _longer(worse: Line, better: Line, by: int) -> str | None:
    if len(better.chain) - worse.longest < by:
        return None
    if worse.chain:
        return (
            f"{better.name} takes {len(better.chain)} cards in sight, and {worse.name} only {worse.longest}"
        )
    if len(better.chain) > 1:
        return f"drawing passes up a chain of {len(better.chain)} cards"
    card = better.chain[0]
    bases = better.bases(rank(card))
    count = sum(rank(each) in bases for each in better.view.unseen)
    return f"drawing passes up the {label(card)}, with {_some(count, *bases)} still unseen to play it on"


def _stranding(worse: Line, better: Line, short_by: int) -> str | None:
    def shortage(line: Line, number: int) -> int:
        return line.waiting(number) - line.chances(number) if line.waiting(number) else -KING

    worsened = [each for each in _RANKS if shortage(worse, each) > shortage(better, each)]
    number = max(worsened, key=lambda each: shortage(worse, each), default=None)
    if number is None or shortage(worse, number) < short_by:
        return None
    bases, waiting = worse.bases(number), worse.waiting(number)
    left = f"{worse.name} leaves {_some(worse.chances(number), *bases)} for {_some(waiting, number)}"
    if better.waiting(number) < waiting:
        return f"{left}, while {better.name} gets rid of {a_rank(number)}"
    return f"{left}, while {better.name} keeps {in_letters(better.chances(number))}"


def _scarce(worse: Line, better: Line, most: int) -> str | None:
    def unseen_bases(card: Card) -> int:
        return sum(rank(each) in worse.bases(rank(card)) for each in worse.view.unseen)

    taken = Counter(map(rank, better.chain)) - Counter(map(rank, worse.chain))
    cards = [card for card in better.chain if taken[rank(card)] and card not in worse.chain]
    card = min(cards, key=unseen_bases, default=None)
    if card is None or unseen_bases(card) > most:
        return None
    unseen = _some(unseen_bases(card), *worse.bases(rank(card)))
    return f"the {label(card)} is hard to shift, with {unseen} still unseen to play it on: take the chance"


def _kept_ready(worse: Line, better: Line) -> str | None:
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
    good, bad = lengths[number]
    ready = f"{better.name} leaves a chain of {good} ready for {a_rank(number)} ({copies[number]} unseen)"
    return f"{ready}; {worse.name} leaves {f'a chain of only {bad}' if bad else 'none'}"


def _more_starters(worse: Line, better: Line) -> str | None:
    if not worse.view.stock or better.starters <= worse.starters:
        return None
    share = f"{better.starters} of the {len(better.view.unseen)} unseen cards would start a chain"
    return f"after {better.name}, {share}; after {worse.name}, {worse.starters}"


def _link(worse: Line, better: Line) -> str | None:
    rules = worse.view.options.rules
    spent = [card for card in worse.chain if card not in better.chain]
    card = max(spent, key=lambda each: len(fitting(better.left, each, rules)), default=None)
    if card is None or not (neighbours := fitting(better.left, card, rules)):
        return None
    named = listing([label(each) for each in neighbours[:3]])
    return f"keep the {label(card)} for later, when {named} could be played on it"
