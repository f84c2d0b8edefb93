"""The coach's reasons in the chain games: each fact is checked against the position, by the rules alone."""

from dataclasses import replace
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import pytest

from golfcards import bot, new_game
from golfcards.core.cards import PACK, rank
from golfcards.games.chain import facts
from golfcards.games.chain.planner import Plan
from golfcards.games.chain.rules import Play, fitting
from golfcards.games.solitaire.facts import DigsTallerColumn
from golfcards.games.tripeaks.facts import UncoversMore

TABLES = [("solitaire", {}), ("solitaire", {"rules": "strict"}), ("tripeaks", {"peaks": "open"})]


def longest_run(hole):
    """The longest chain that can be played now, the leftmost of equals."""
    runs = [(card, *longest_run(hole.play(Play(card)))) for card in hole.view().playable]
    return max(runs, key=len, default=())


class Choice(NamedTuple):
    """A move in a hole, with the longest chain that it starts. A draw has an empty one."""

    hole: object
    chain: tuple

    @property
    def after(self):
        hole = self.hole
        for card in self.chain:
            hole = hole.play(Play(card))
        return hole

    def bases(self, number):
        card = next(card for card in PACK if rank(card) == number)
        return {rank(waste) for waste in PACK if fitting([card], waste, self.hole.options.rules)}

    def chances(self, number):
        return of_ranks((*self.after.tableau, *self.hole.stock), self.bases(number))

    def chain_on(self, card):
        return len(longest_run(replace(self.after, pile=(card,))))

    def starters(self):
        return sum(self.chain_on(card) > 0 for card in self.hole.stock)

    def freed(self):
        return len(set(self.after.free_cards) - set(self.hole.free_cards))


def of_ranks(cards, ranks):
    return sum(rank(card) in ranks for card in cards)


@cache
def compared():
    """Each pair of moves in many positions, both ways round, with the coach's reason for the second."""
    found = []
    for (name, options), deal in product(TABLES, range(1, 5)):
        game = new_game(name, deal=deal, holes=1, **options)
        while game.seat_to_move is not None:
            hole, choices = game.position.hole, {}
            for move in hole.view().moves():
                chain = (move.card, *longest_run(hole.play(move))) if isinstance(move, Play) else ()
                choices[move] = Choice(hole, chain)
            prices = game.spec.coach.prices(hole.view())
            # The planner is slow, and a reason must be true whichever chains it picks.
            prices._plan = lambda move, _depth, choices=choices: Plan(0, frozenset(choices[move].chain))
            for worse, better in permutations(choices, 2):
                found.append((prices.reason((worse,), (better,)), choices[worse], choices[better]))
            game.play(bot(name, "medium").choose(hole.view()))
    return found


def is_scarce(fact, worse, better):
    counted = set(fact.bases) == better.bases(rank(fact.card)) and fact.unseen == of_ranks(
        better.hole.stock, fact.bases
    )
    return counted and fact.card in better.chain and fact.card not in worse.chain


def is_short(shortage, worse):
    return (
        shortage.waiting == of_ranks(worse.after.tableau, [shortage.rank]) >= shortage.chances
        and shortage.chances == worse.chances(shortage.rank)
        and set(shortage.bases) == worse.bases(shortage.rank)
    )


def is_ready(fact, worse, better):
    copies = [card for card in better.hole.stock if rank(card) == fact.rank]
    return (
        len(copies) == fact.unseen
        and fact.length == better.chain_on(copies[0]) > worse.chain_on(copies[0]) == fact.shorter
    )


def digs(fact, worse, better):
    under = {card: depth for column in better.hole.columns for depth, card in enumerate(column)}
    taken = fact.high in better.chain and fact.low in worse.chain
    return taken and fact.under_high == under[fact.high] > under[fact.low] == fact.under_low


# What makes each kind of fact true, beyond its `better` and its `worse`.
CLAIMS = {
    facts.ClearsAtOnce: lambda fact, worse, better: not better.after.tableau and worse.after.tableau,
    facts.LongerChain: lambda fact, worse, better: (
        fact.length == len(better.chain) > len(worse.chain) == fact.shorter
    ),
    facts.PassesUpCard: lambda fact, worse, better: is_scarce(fact, worse, better) and not worse.chain,
    facts.HardToShift: is_scarce,
    facts.ShedsShortRank: lambda fact, worse, better: (
        is_short(fact.shortage, worse) and of_ranks(better.chain, [fact.shortage.rank])
    ),
    facts.KeepsBases: lambda fact, worse, better: (
        is_short(fact.shortage, worse)
        and fact.kept == better.chances(fact.shortage.rank) > fact.shortage.chances
    ),
    facts.ChainReady: is_ready,
    facts.MoreStarters: lambda fact, worse, better: (
        fact.more == better.starters() > worse.starters() == fact.fewer
        and fact.unseen == len(better.hole.stock)
    ),
    facts.SpendsLink: lambda fact, worse, better: (
        fact.card in set(worse.chain) - set(better.chain)
        and set(fact.followers) <= set(fitting(better.after.tableau, fact.card, better.hole.options.rules))
    ),
    DigsTallerColumn: digs,
    UncoversMore: lambda fact, worse, better: fact.more == better.freed() > worse.freed() == fact.fewer,
}


@pytest.mark.parametrize("kind", CLAIMS)
def test_each_kind_of_fact_occurs_and_is_always_true(kind):
    told = [each for each in compared() if type(each[0]) is kind]
    assert told
    for fact, worse, better in told:
        assert CLAIMS[kind](fact, worse, better), fact


def test_a_reason_is_a_sentence_about_the_two_moves():
    for fact, worse, better in compared():
        assert type(fact) in (*CLAIMS, facts.BetterOnAverage)
        assert str(fact)[0].isupper() and str(fact).endswith(".")
        for field, choice in (("worse", worse), ("better", better)):
            if field in vars(fact):
                assert getattr(fact, field) == (choice.chain[0] if choice.chain else None)
