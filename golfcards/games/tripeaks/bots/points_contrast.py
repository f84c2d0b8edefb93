"""Chooses the coach's reason why one move of TriPeaks for points is better than another.

Several true differences may favour the better move. Each has a rough worth in points, and the one that is
worth most is the reason. The worths only choose among reasons: no price depends on them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from golfcards.core.cards import Card, Cards, rank
from golfcards.core.messages import Fact
from golfcards.games.chain.causes import Cause, Choice, hard_cards, stranded_cards
from golfcards.games.chain.contrast import one_sided
from golfcards.games.chain.facts import BetterOnAverage, NextDraw, UncoversMore
from golfcards.games.chain.line import Line
from golfcards.games.chain.stranding import stranded
from golfcards.games.tripeaks.bots.chains import FINDER, after, chains, earnings
from golfcards.games.tripeaks.bots.digging import digging
from golfcards.games.tripeaks.points import chain_points
from golfcards.games.tripeaks.points_facts import ClearAtStake, NextDrawPays, PaysMore, TooShortAChain
from golfcards.games.tripeaks.rules import Peaks, View

_LEFT_TO_EARN = 2  # what a card is still likely to earn, if it is not played now
_UNCOVERED, _UNBLOCKED = 3, 1.5  # for a card more that is uncovered, and for digging where more is buried
_KEPT = 1  # for cards that are kept from a short chain
_SHORT = 4  # cards, at most, of a chain that pays little
_NEARLY_CLEAR = 8  # cards left, at most
_STUCK = 40  # for each card that is likely to stay then: the bonuses, and the draws that a clear would spare
_TRIFLE = 0.5  # A difference that is worth less explains nothing.


class Paying(NamedTuple):
    """A chain in sight, and what it would earn."""

    points: int
    chain: Cards


def best_from(view: View, card: Card) -> Paying:
    """The chain in sight that earns most, of those that start with this playable card."""
    rests = ((), *chains(after(view.peaks, (card,)), card, view.options.rules))
    return max(Paying(earnings(view.peaks, (card, *rest), view.chain), (card, *rest)) for rest in rests)


def contrast(view: View, worse: Cards, better: Cards) -> Fact:
    """The likeliest cause of the `better` chain's lead over the `worse` one. A draw is an empty chain."""
    found = [
        cause
        for find in (_pays_more, _next_draw, _digs, _risks_the_clear, _too_short)
        for cause in find(view, worse, better)
    ]
    best = max(found, key=lambda each: each.worth, default=None)
    return best.fact if best and best.worth >= _TRIFLE else BetterOnAverage()


def _pays_more(view: View, worse: Cards, better: Cards) -> Iterator[Cause]:
    points, rival = (
        earnings(view.peaks, better, view.chain),
        best_from(view, worse[0]) if worse else Paying(0, ()),
    )
    if points > rival.points:
        left_to_earn = _LEFT_TO_EARN * (len(better) - len(rival.chain)) if view.stock else 0
        worth = max(points - rival.points - left_to_earn, _TRIFLE)
        yield Cause(worth, PaysMore(better, points, worse[0] if worse else None, rival.points))


def _on_a_draw(peaks: Peaks, drawn: Card, rules: str) -> Paying:
    found = (Paying(earnings(peaks, each, 0), each) for each in chains(peaks, drawn, rules))
    return max(found, default=Paying(0, ()))


def _next_draw(view: View, worse: Cards, better: Cards) -> Iterator[Cause]:
    """The draw that gains most from the better chain, if the next draw gains from it on average."""
    if not view.stock or len(worse) == view.cards_left:
        return
    unseen, rules = sorted(view.unseen), view.options.rules
    good, bad = after(view.peaks, better), after(view.peaks, worse)
    gains = []
    for number, card in {rank(card): card for card in unseen}.items():
        chances = sum(rank(each) == number for each in unseen)
        more, less = _on_a_draw(good, card, rules), _on_a_draw(bad, card, rules)
        draw = NextDraw((number,), more.chain, len(less.chain), chances, len(unseen))
        gain = (more.points - less.points) * chances / len(unseen)
        gains.append(Cause(gain, NextDrawPays(better, draw, more.points, worse, less.points)))
    # A chain that is ready may wait for a later draw too, so it is worth more than the next one's gain.
    yield Cause(2 * sum(each.worth for each in gains), max(gains, key=lambda each: each.worth).fact)


def _digs(view: View, worse: Cards, better: Cards) -> Iterator[Cause]:
    if fact := digging(view, worse, better):
        yield Cause(_UNCOVERED * fact.extra if isinstance(fact, UncoversMore) else _UNBLOCKED, fact)


def _risks_the_clear(view: View, worse: Cards, better: Cards) -> Iterator[Cause]:
    """A card that the worse chain leaves stuck or hard to play. It matters only if a clear is near."""
    if view.cards_left - len(better) > _NEARLY_CLEAR or len(worse) == view.cards_left:
        return

    def line(chain: Cards) -> Line:
        return Line(view, FINDER, after(view.peaks, chain), chain, len(chain))

    choice = Choice(view.peaks, line(worse), line(better))
    if not view.stock or (choice.better.sees_whole_table and stranded(choice.better)):
        return  # Neither move leaves a clear to play for.
    for worth, fact in (*stranded_cards(choice), *one_sided(hard_cards, choice)):
        yield Cause(worth * _STUCK, ClearAtStake(fact))


def _too_short(view: View, worse: Cards, better: Cards) -> Iterator[Cause]:
    points = earnings(view.peaks, worse, view.chain)
    is_short = points == chain_points(len(worse), view.chain) and view.chain + len(worse) <= _SHORT
    could_be_long = view.cards_left - len(better) > 2 * _SHORT
    if (
        view.stock
        and is_short
        and could_be_long
        and len(worse) > len(better)
        and set(worse).isdisjoint(better)
    ):
        yield Cause(_KEPT, TooShortAChain(worse, points))
