"""What hints and the coach say of TriPeaks for points, checked by playing the cards out under the rules."""

from dataclasses import replace
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from golfcards import bot, loss
from golfcards.core.cards import rank
from golfcards.games.chain.rules import Draw, Play
from golfcards.games.tripeaks import SPEC
from golfcards.games.tripeaks.bots.points_contrast import best_from, contrast
from golfcards.games.tripeaks.bots.points_planner import counter
from golfcards.games.tripeaks.bots.simple import easy
from golfcards.games.tripeaks.habits import HABITS_FOR_POINTS, WITHOUT_HABIT
from golfcards.games.tripeaks.points_facts import ClearAtStake, NextDrawPays, PaysMore, TooShortAChain
from tests.games.tripeaks.positions import TABLES, numbered, played, position


def after(hole, chain):
    for card in chain:
        hole = hole.play(Play(card))
    return hole


def gain(hole, chain):
    return after(hole, chain).scores()[0] - hole.scores()[0]


def most(hole, seen):
    """The most that a chain of these cards earns."""
    cards = [card for card in hole.view().playable if card in seen]
    return max((gain(hole, [card]) + most(after(hole, [card]), seen) for card in cards), default=0)


def check(hole, fact):
    view = hole.view()
    seen = set(view.face_up)
    match fact:
        case PaysMore(better=better, points=points, worse=worse, fewer=fewer):
            assert points == gain(hole, better) > fewer
            assert fewer == (gain(hole, [worse]) + most(after(hole, [worse]), seen) if worse else 0)
        case NextDrawPays(better=better, draw=draw, points=points, worse=worse, fewer=fewer):
            cards = [card for card in view.unseen if rank(card) in draw.ranks]
            assert (draw.chances, draw.unseen) == (len(cards), len(view.unseen)) and view.stock
            good, bad = (
                replace(after(hole, each), stock=(cards[0],)).play(Draw()) for each in (better, worse)
            )
            assert points == gain(good, draw.chain) > fewer == most(bad, seen)
        case TooShortAChain(worse=worse, points=points):
            assert points == gain(hole, worse) <= 10 and view.stock


def test_the_figures_in_every_kind_of_reason_are_what_the_cards_earn():
    kinds = set()
    for deal, options in enumerate(TABLES):
        for hole in played(numbered(deal + 1, scoring="points", **options), "2")[:-1]:
            view = hole.view()
            lines = [best_from(view, card).chain for card in view.playable] + [()] * bool(view.stock)
            for worse, better in permutations(lines, 2):
                fact = contrast(view, worse, better)
                check(hole, fact)
                assert "stroke" not in str(fact)
                kinds.add(type(fact))
    assert kinds >= {PaysMore, NextDrawPays, TooShortAChain, ClearAtStake}
    assert kinds <= {*WITHOUT_HABIT, *(kind for habit in HABITS_FOR_POINTS for kind in habit.reasons)}


def best_play(holes):
    """The mean score with best play, among holes that the player can't tell apart."""
    if holes[0].seat_to_move is None:
        return holes[0].scores()[0]
    return max(worth(holes, move) for move in holes[0].view().moves())


def worth(holes, move):
    by_view = {}
    for hole in holes:
        by_view.setdefault(hole.play(move).view(), []).append(hole.play(move))
    return fmean(map(best_play, by_view.values()), list(map(len, by_view.values())))


def test_an_ending_is_priced_in_points_as_every_order_of_the_unseen_cards_plays_out():
    def ending(hidden, *stock):
        cards = {1: hidden, 4: "5H", 5: "7C", 2: "6S", 3: "8D"}
        hole = position(cards, "6D", " ".join(stock), scoring="points")
        return replace(hole, history=(Draw(), Play("7D"), Play("6D")))

    holes = [ending(*order) for order in permutations(["4C", "9H", "6H", "KS"])]
    view = holes[0].view()
    worths = {str(move): worth(holes, move) for move in view.moves()}
    best = max(worths.values())
    assert len(set(worths.values())) == 3
    assert SPEC.coach.prices(view).expected == pytest.approx(best)
    assert {move: loss(view, move) for move in worths} == pytest.approx(
        {move: best - each for move, each in worths.items()}
    )


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ({1: "7C", 2: "8C"}, "Play 7♣: 7♣–8♣ clears the peaks for 48 points"),
        ({1: "7C", 2: "KC"}, "Play 7♣: it finishes a peak, for 16 points"),
    ],
)
def test_a_hint_says_what_the_move_earns(cards, reason):
    view = position(cards, "6D", "2H 3H", scoring="points").view()
    assert str(bot("tripeaks", "8").hint(view).reason) == reason


@pytest.mark.parametrize("options", TABLES)
def test_the_network_of_each_table_outscores_random_plays(options):
    def total(choose):
        points = 0
        for deal in range(1, 13):
            hole = numbered(deal, scoring="points", **options)
            while hole.seat_to_move is not None:
                hole = hole.play(choose(hole.view(), Random(deal)))
            points += hole.scores()[0]
        return points

    assert total(counter) > total(easy)
