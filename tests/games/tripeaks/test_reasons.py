"""The reasons that a hint gives: each fact is checked against the position, by the rules alone."""

import re
from functools import cache
from itertools import product

import pytest

from golfcards.core.cards import PACK, label, rank
from golfcards.games.chain.hints import BeatsRival
from golfcards.games.chain.rules import Draw, Play, fitting
from golfcards.games.tripeaks import facts
from golfcards.games.tripeaks.bots import explain
from golfcards.games.tripeaks.rules import COVERS, FACE_DOWN
from tests.games.tripeaks.positions import TABLES, numbered, played, position, seen_chain


@cache
def explained():
    """Every legal move of many holes: the hole, the move and its reason."""
    holes = [position({1: "9C", 4: "KC", 5: "7D"}, "QH", "5S", rules="standard")]  # A lone King is rare.
    for options, deal in product(TABLES, range(1, 5)):
        holes += played(numbered(deal, **options), "medium")
    return [(hole, move, explain(hole.view(), move)) for hole in holes for move in hole.view().moves()]


def freed(hole, move):
    return tuple(card for card in hole.play(move).free_cards if card not in hole.free_cards)


def turned_up(hole, move):
    return hole.view().peaks.count(FACE_DOWN) - hole.play(move).view().peaks.count(FACE_DOWN)


def bases(hole, card):
    return {rank(waste) for waste in PACK if fitting([card], waste, hole.options.rules)}


# What makes each kind of fact true, beyond its `card` and its `length`.
CLAIMS = {
    facts.NothingFits: lambda hole, move, fact: fact.waste == hole.waste and hole.view().moves() == [Draw()],
    # tests/games/test_chain_reasons.py checks the comparison itself.
    BeatsRival: lambda hole, move, fact: set(hole.view().playable) - {fact.card},
    facts.ClearsTable: lambda hole, move, fact: fact.length == len(hole.tableau),
    facts.FinishesPeak: lambda hole, move, fact: fact.card in hole.peaks[:3],
    facts.TurnsUp: lambda hole, move, fact: fact.count == turned_up(hole, move) > 0,
    facts.Uncovers: lambda hole, move, fact: (
        fact.freed == freed(hole, move) != () and not turned_up(hole, move)
    ),
    facts.StartsChain: lambda hole, move, fact: fact.length > 1,
    facts.ShedsEndRank: lambda hole, move, fact: bases(hole, fact.card) == {fact.base},
    facts.SavesStroke: lambda hole, move, fact: any(hole.peaks.index(fact.card) in each for each in COVERS),
}


def test_every_kind_of_fact_occurs_and_is_always_true():
    assert {type(fact) for _, _, fact in explained()} == set(CLAIMS)
    for hole, move, fact in explained():
        assert CLAIMS[type(fact)](hole, move, fact), fact
        assert move == (Play(fact.card) if vars(fact).get("card") else Draw())
        if "length" in vars(fact):
            assert fact.length == 1 + seen_chain(hole.play(move), hole.view().peaks)


def test_a_reason_is_one_line_about_cards_in_sight():
    for hole, _, fact in explained():
        line = str(fact)
        assert (len(line) <= 64 or isinstance(fact, BeatsRival)) and "\n" not in line
        assert set(re.findall(r"\w+[♣♦♥♠]", line)) <= set(map(label, (*hole.view().face_up, hole.waste)))


@pytest.mark.parametrize(
    ("fact", "line"),
    [
        (facts.NothingFits("4H"), "Draw: nothing fits on 4♥"),
        (facts.ClearsTable("5C", 1), "Play 5♣: it clears the table"),
        (facts.ClearsTable("5C", 3), "Play 5♣: it starts a chain of 3 that clears the table"),
        (facts.FinishesPeak("5C", 1), "Play 5♣: it finishes a peak"),
        (facts.FinishesPeak("5C", 2), "Play 5♣: it finishes a peak and starts a chain of 2"),
        (facts.TurnsUp("5C", 1, 1), "Play 5♣: it turns up a card"),
        (facts.TurnsUp("5C", 1, 2), "Play 5♣: it turns up two cards"),
        (facts.TurnsUp("5C", 3, 1), "Play 5♣: it turns up a card and starts a chain of 3"),
        (facts.TurnsUp("5C", 3, 2), "Play 5♣: it turns up two cards and starts a chain of 3"),
        (facts.Uncovers("5C", 1, ("9D", "TS")), "Play 5♣: it uncovers 9♦ and 10♠"),
        (facts.Uncovers("5C", 2, ("6D",)), "Play 5♣: it uncovers 6♦ and starts a chain of 2"),
        (facts.ShedsEndRank("AC", 2), "Play A♣: an Ace fits only on a 2, so take the chance"),
    ],
)
def test_wording(fact, line):
    assert str(fact) == line
