"""Finds the true differences that favour one move of a chain game over another, and roughly weighs each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from golfcards.core.cards import Card, Cards, rank
from golfcards.core.messages import Fact
from golfcards.games.chain import facts
from golfcards.games.chain.line import Line
from golfcards.games.chain.risk import EASED, rank_risk, risk, risk_under
from golfcards.games.chain.rules import followers
from golfcards.games.chain.stranding import stranded

# Rough worths, in strokes.
_PLAYED_NOW = 0.2  # one more card in the chain, beyond that card's risk
_PLAYED_NEXT = 0.1  # the least for one more card in the chain on the next draw
_DRAW_USED = 0.4  # that anything fits on the next draw
_NEARED = 0.12  # one card fewer on top of the only card that would take another
_FACE_DOWN_LINK = 0.05  # a card kept for face-down cards to go on
_UNCOVERED = 0.2  # one more card uncovered
_UNBLOCKED = 0.04  # one more card under a card that is played, beyond that card's risk
_STRANDED = 0.6  # one more card that can never be played; the better move only keeps a chance for it

_FAIR_CHANCE = 0.25
_MUCH_LONGER = 3  # cards, from which a reason owns up to the chain that it passes over
_FEW = 2  # cards to come
_MOST_NAMED = 3  # cards or ranks in one list


class Choice(NamedTuple):
    """Two moves from the same tableau, `start`."""

    start: Any
    worse: Line
    better: Line

    def in_reach(self) -> set[Card]:
        """The cards in sight that the worse move plays, or that any chain could play after it."""
        card, finder = self.worse.card, self.worse.finder
        if not card:
            return set()
        chains = finder.chains(finder.after(self.start, (card,)), card, self.worse.view.options.rules)
        return {card}.union(*chains)


class Cause(NamedTuple):
    """A true reason, with the strokes of the better move's lead that it is likely to explain."""

    worth: float
    fact: Fact


def _only_in(line: Line, other: Line) -> Cards:
    return tuple(card for card in line.chain if card not in other.chain)


def _sheds_rank(line: Line, other: Line, card: Card) -> bool:
    """Whether `line` leaves fewer cards of this card's rank than `other` does."""
    return len(line.waiting(rank(card))) < len(other.waiting(rank(card)))


def _as_seen(worth: float, more: int, fewer: int) -> float:
    """The worth of a reason that compares two counts, halved if they are close, as "five against four" is."""
    return worth / 2 if 2 * fewer > more else worth


def _supply(choice: Choice, number: int, besides: Cards = ()) -> facts.Supply:
    """The cards that would take one of this rank, as the player can count them before either move."""
    line = choice.worse
    bases = line.bases(number)
    on_table = {card for card in line.view.face_up if rank(card) in bases and card not in besides}
    are_buried = on_table.isdisjoint(line.view.free_cards)
    return facts.Supply(bases, line.bases_to_come(number), len(on_table), are_buried, line.sees_whole_table)


def longer_chain(choice: Choice) -> Iterator[Cause]:
    """The better move plays more cards in a row than the worse one can."""
    _, worse, better = choice
    extra = len(better.chain) - worse.longest
    if extra <= 0:
        return
    worth = extra * _PLAYED_NOW
    if len(better.chain) > 1:  # Of a lone card, it says more to tell why that card matters.
        worth += sum(risk(worse, card) for card in _only_in(better, worse))
    yield Cause(worth, facts.LongerChain(better.chain, worse.card, worse.longest))


def _put_off(choice: Choice) -> int:
    """The length of a much longer chain from the worse move, if as long a one stays after the better."""
    _, worse, better = choice
    if not worse.card or worse.card in better.chain or worse.longest < len(better.chain) + _MUCH_LONGER:
        return 0
    begun = worse.finder.after(better.tableau, (worse.card,))
    rest = worse.finder.longest(begun, worse.card, worse.view.options.rules)
    return worse.longest if 1 + len(rest) >= worse.longest else 0


def hard_cards(choice: Choice) -> Iterator[Cause]:
    """Only the better move can play a card that few cards to come would take."""
    _, worse, better = choice
    in_reach, easier = choice.in_reach(), None
    if worse.card and worse.card not in better.chain:
        easier = worse.bases_to_come(rank(worse.card))
    for card in better.chain:
        number = rank(card)
        to_come = worse.bases_to_come(number)
        is_hard = to_come <= _FEW if easier is None else to_come <= _FEW + 1 and easier >= max(2 * to_come, 1)
        if is_hard and card not in in_reach and _sheds_rank(better, worse, card):
            under = len(worse.finder.under(choice.start, card))
            if worse.card and under <= len(worse.finder.under(choice.start, worse.card)):
                under = 0
            fact = facts.ShedsHardCard(
                card, _supply(choice, number), worse.card, easier, under, _put_off(choice)
            )
            yield Cause(rank_risk(worse, number) - rank_risk(better, number), fact)


def _needs(card: Card, choice: Choice, waiting: Sequence[Card]) -> Iterator[facts.Need]:
    """For each rank that `card` would take, its `waiting` cards, if few cards to come would take them."""
    line = choice.worse
    for number in followers(rank(card), line.view.options.rules):
        cards, to_come = tuple(each for each in waiting if rank(each) == number), line.bases_to_come(number)
        if cards and to_come <= min(len(cards) + 1, max(len(cards), _FEW + 1)):
            yield facts.Need(cards, _supply(choice, number, besides=(card,)))


def needed_cards_kept(choice: Choice) -> Iterator[Cause]:
    """Only the worse move spends a card that others on the table need to be played on."""
    start, worse, better = choice
    in_reach, finder = choice.in_reach(), worse.finder
    waiting = [card for card in better.left if card not in in_reach]
    for card in _only_in(worse, better):
        # It can't be kept for a card that lies under it, since it must go before that one is free.
        served = [each for each in waiting if each not in finder.under(start, card)]
        for need in _needs(card, choice, served):
            if any(rank(each) in need.supply.bases for each in better.chain):
                continue
            worth = sum(risk(worse, each) - risk(better, each) for each in need.waiting)
            is_last = not need.supply.to_come and better.bases_left(rank(need.waiting[0])) == 1
            if is_last:  # Their loss is then certain, which the rough risk understates.
                worth += len(need.waiting)
            spent = tuple(each for each in worse.chain if rank(each) in need.supply.bases)[:_MOST_NAMED]
            supply = _supply(choice, rank(need.waiting[0]), besides=spent)
            need = need._replace(supply=supply)
            if need.is_short:
                fact = facts.KeepsNeededCard(spent, need, worse.chain[0], is_last)
                # The player could have stopped the chain short of any card but the first.
                yield Cause(worth if card == worse.card else worth / 2, fact)
            # A player who counts more cards than are needed sees no shortage, but can see what waiting gains.
            elif card == worse.card and (chances := worse.bases_to_come(rank(card))) > 1:
                yield Cause(worth / 2, facts.WaitsToCarry(card, chances, need))


def card_can_wait(choice: Choice) -> Iterator[Cause]:
    """The worse move's card could go later and take another with it, and the better move's is more urgent.

    It is true of many a card, so it is told only where nothing else is.
    """
    start, worse, better = choice
    card, to_come = worse.card, worse.bases_to_come
    if not card or card in better.chain or not (chances := to_come(rank(card))):
        return
    if any(to_come(rank(each)) >= chances for each in _only_in(better, worse)[:1]):
        return
    out_of_play = {*choice.in_reach(), *worse.finder.under(start, card)}
    for number in followers(rank(card), worse.view.options.rules):
        if waiting := tuple(each for each in better.waiting(number) if each not in out_of_play):
            need = facts.Need(waiting, _supply(choice, number, besides=(card,)))
            yield Cause(rank_risk(worse, number), facts.WaitsToCarry(card, chances, need))


def needed_cards_neared(choice: Choice) -> Iterator[Cause]:
    """Only the better move digs towards a buried card that others on the table need to be played on."""
    start, worse, better = choice
    finder, in_reach = better.finder, choice.in_reach()
    left = [card for card in better.left if card in worse.left]
    steps = Counter(card for played in better.chain for card in finder.under(start, played))
    also_neared = {card for played in in_reach for card in finder.under(start, played)}
    free = set(finder.free_cards(better.tableau))
    also_free = set(finder.free_cards(finder.after(start, tuple(in_reach))))
    for card in left:
        if not steps[card] or card in in_reach or card in (also_free if card in free else also_neared):
            continue
        above = [each for each in better.left if card in finder.under(better.tableau, each)]
        for need in _needs(card, choice, [each for each in left if each not in above]):
            demand = len(need.waiting) * EASED**need.supply.to_come / len(better.waiting(rank(card)))
            worth = _NEARED * demand * steps[card] * EASED ** len(above)
            worth /= 1 if need.is_short else 4
            yield Cause(worth, facts.DigsForNeededCard(better.chain, card, need, card in free, worse.card))


def stranded_cards(choice: Choice) -> Iterator[Cause]:
    """The worse move leaves a card with no way off the table, and the better one plays it or keeps a way."""
    _, worse, better = choice
    if not (worse.sees_whole_table and worse.view.stock):
        return
    if not (lost := stranded(worse)):
        return
    lost_anyway = stranded(better)
    under = {card: worse.finder.under(worse.tableau, card) for card in lost}
    # The card to name is one on top, which is stuck for want of a base, and not for being buried.
    tops = lost.difference(lost_anyway, choice.in_reach(), *under.values())
    if len(lost) <= len(lost_anyway) or not tops:
        return
    card = max(sorted(tops), key=lambda each: len(under[each]))
    bases, base = worse.bases(rank(card)), None
    if card not in better.chain:
        below = better.finder.under(better.tableau, card)
        kept = [each for each in better.left if rank(each) in bases and each not in (*lost_anyway, *below)]
        if not kept:
            return
        base = max(kept, key=lambda each: each in worse.chain)
    saved_too = len(under[card]) if lost_anyway.isdisjoint(under[card]) else 0
    fact = facts.Strands(card, bases, saved_too, worse.chain, better.chain, base, base in lost)
    yield Cause(_STRANDED * (len(lost) - len(lost_anyway)), fact)


def next_draw(choice: Choice) -> Iterator[Cause]:
    """The better move leaves more to play if the next draw is of a certain rank."""
    _, worse, better = choice
    if not worse.view.stock:
        return
    copies = worse.unseen
    samples = {rank(card): card for card in worse.view.unseen}
    gains: dict[int, float] = {}
    examples: dict[tuple[Cards, int], list[int]] = defaultdict(list)
    for number in sorted(samples):
        good, bad = better.chain_on(samples[number]), worse.chain_on(samples[number])
        gains[number] = (_saved(better, good) - _saved(worse, bad)) * copies[number] / copies.total()
        # A chain that only catches up with what the worse move has already played is no gain.
        is_gain = len(better.chain + good) > len(worse.chain + bad)
        if is_gain and 3 * len(good) > 4 * len(bad):  # "Five against four" explains nothing.
            examples[good, len(bad)].append(number)
    for (chain, shorter), ranks in examples.items():
        draw = facts.NextDraw(
            tuple(ranks), chain, shorter, sum(copies[each] for each in ranks), copies.total()
        )
        # Half of the worth is over all draws, so that an example counts for little if others point back.
        worth = (sum(gains[number] for number in ranks) + sum(gains.values())) / 2
        worth = _as_seen(worth, len(chain), shorter)
        if set(chain) <= set(worse.chain):
            if _is_urgent(choice, chain[0]):
                yield Cause(worth, facts.ChainCanWait(better.chain[0], draw, worse.chain[0]))
        elif worse.card in chain:
            # A chain that can be played now is not worth keeping for a long shot.
            if chain[0] != worse.card or draw.chances >= _FAIR_CHANCE * draw.unseen:
                yield Cause(worth, facts.KeepsLink(draw, worse.chain))
        elif better.chain:
            yield Cause(worth, facts.SetsUpChain(better.chain, draw, worse.chain))


def more_draws_fit(choice: Choice) -> Iterator[Cause]:
    """More of the unseen cards would give a play, if drawn after the better move."""
    _, worse, better = choice
    # A move that plays fewer cards leaves more to fit, which is no merit. A card that turns up may fit too.
    is_unclear = any(each.finder.turns_up(each.tableau) for each in (worse, better))
    if not worse.view.stock or len(better.chain) < len(worse.chain) or is_unclear:
        return
    copies = worse.unseen
    good, bad = ({rank(card) for card in each.view.unseen if each.fits_on(card)} for each in (better, worse))
    more, fewer = (sum(copies[number] for number in each) for each in (good, bad))
    if more > fewer:
        wasted = tuple(sorted(sorted(good - bad, key=lambda each: (-copies[each], each))[:_MOST_NAMED]))
        fact = facts.MoreDrawsFit(better.chain, more, worse.chain, fewer, copies.total(), wasted)
        yield Cause(_DRAW_USED * (more - fewer) / copies.total(), fact)


def _is_urgent(choice: Choice, other: Card) -> bool:
    """Whether only the better move can play its card, and fewer cards to come would take it than `other`."""
    card, to_come = choice.better.card, choice.better.bases_to_come
    return card is not None and card not in choice.in_reach() and to_come(rank(card)) < to_come(rank(other))


def _saved(line: Line, chain: Cards) -> float:
    """The strokes that this chain is likely to save, if the draw that follows the line starts it."""
    if not chain:
        return 0
    # The fewer draws are left, the less likely a card is to get another chance.
    least = max(_PLAYED_NEXT, 1 / line.view.stock)
    return _DRAW_USED + sum(max(least, risk(line, card)) for card in chain)


def link_to_face_down(choice: Choice) -> Iterator[Cause]:
    """Drawing keeps a card that can be played later, and that face-down cards may need to be played on."""
    start, worse, better = choice
    view, finder, card = worse.view, worse.finder, worse.card
    if better.chain or not card or worse.sees_whole_table:
        return
    to_come = worse.bases_to_come(rank(card))
    ranks = tuple(each for each in followers(rank(card), view.options.rules) if worse.unseen[each])
    # One card must come to take the link, and another to follow it. A card in sight would follow it now.
    if ranks and to_come > 1 and worse.longest == 1:
        is_idle = not finder.turns_up(finder.after(start, (card,)))
        yield Cause(_FACE_DOWN_LINK, facts.KeepsLinkToFaceDown(card, ranks, to_come, is_idle))


def digging(choice: Choice, fact: Fact | None) -> Iterator[Cause]:
    """The better move opens up more of the tableau, as `fact` says, which the game itself has found."""
    if isinstance(fact, facts.UncoversMore):
        yield Cause(_UNCOVERED * fact.extra, fact)
    elif isinstance(fact, facts.BlocksMore):
        worth = (_UNBLOCKED + risk_under(choice.worse, fact.high)) * (fact.more - fact.fewer)
        yield Cause(_as_seen(worth, fact.more, fact.fewer), fact)
