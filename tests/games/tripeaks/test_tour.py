"""TriPeaks' own goals count what happened at the table, and never give a hole up too soon."""

from random import Random

import pytest

from golfcards.games.chain.goals import RoundTheCorner
from golfcards.games.chain.rules import Draw, parse_move
from golfcards.games.tripeaks import SPEC
from golfcards.games.tripeaks.bots.simple import medium
from golfcards.games.tripeaks.rules import FACE_DOWN
from golfcards.games.tripeaks.tour.goals import FinishWith, RichChain, TakePeaks, TurnUp
from golfcards.session.tour import events_of
from tests.games.tripeaks.positions import numbered, position

MARKS = (1, 2, 3)


@pytest.fixture(scope="module")
def holes():
    """Every view of some holes played for points, of which some are cleared and some are not."""
    found = []
    for deal in range(1, 13):
        hole = numbered(deal, scoring="points")
        views = [hole.view()]
        while hole.seat_to_move is not None:
            hole = hole.play(medium(views[-1], Random(0)))
            views.append(hole.view())
        found.append(views)
    assert {bool(views[-1].cards_left) for views in found} == {True, False}
    return found


def view_after(hole, *moves):
    for move in moves:
        hole = hole.play(parse_move(move))
    return hole.view()


def three_tops():
    return position({1: "KH", 2: "AS", 3: "5D"}, "QC", "9C 4C 2C", scoring="points")


def test_the_whole_tour_is_played_for_points():
    assert all(event.options.for_points for event in events_of("tripeaks"))


def test_a_house_rule_is_news_on_the_course_that_first_has_it():
    known = set()
    for course in SPEC.tour:
        tables = (course.match_rules, *(each.rules for each in course.challenges))
        rules = {rule for table in tables for rule in table.items() if rule[0] != "holes"}
        assert rules <= known or course.news
        known |= rules


def test_cards_count_as_turned_up_until_the_draws_run_out(holes):
    for views in holes:
        turned = 0
        for view in views:
            if view.history.count(Draw()) <= 8:
                turned = 18 - view.peaks.count(FACE_DOWN)
            assert TurnUp(MARKS, draws=8).reached(view) == turned


def test_a_chain_is_worth_what_the_score_rose_by(holes):
    for views in holes:
        start = best = 0
        for view in views:
            start = start if view.chain else view.points
            best = max(best, view.points - start)
            assert RichChain(MARKS).reached(view) == best


@pytest.mark.parametrize("peaks", [1, 2])
def test_peaks_are_judged_by_the_stock_when_they_fell(holes, peaks):
    for views in holes:
        stocks = [view.stock for view in views if view.peaks[:3].count(None) >= peaks]
        assert TakePeaks(MARKS, peaks).reached(views[-1]) == (stocks[0] if stocks else -1)


def test_a_drawn_card_does_not_go_round_the_corner():
    hole = position({1: "KH", 2: "AS", 3: "5D"}, "QC", "KC 4C", scoring="points")
    view = view_after(hole, "play KH", "play AS", "draw")
    assert RoundTheCorner(MARKS).stars(view) == 1
    assert str(RoundTheCorner(MARKS).progress(view)) == "Round the corner: 1"


def test_points_earn_a_star_only_once_no_draw_can_take_it_away():
    goal, start = FinishWith((10, 30, 60)), ("play KH", "play AS")
    early = view_after(three_tops(), *start)
    assert (goal.stars(early), str(goal.progress(early))) == (1, "Points: 33, aiming for 60")
    cleared = view_after(three_tops(), *start, "draw", "draw", "play 5D")
    assert (goal.reached(cleared), goal.stars(cleared)) == (54, 2)


def test_a_peak_is_lost_once_the_stock_is_too_short():
    goal = TakePeaks((2, 3, 4), peaks=3)
    assert not goal.is_lost(view_after(three_tops(), "play KH", "play AS"))
    late = view_after(three_tops(), "play KH", "play AS", "draw")
    assert goal.is_lost(late)
    assert str(goal.progress(late)) == "Peaks: 2 of 3, stock: 2"


@pytest.mark.parametrize(
    "goal",
    [TurnUp(MARKS, 8), RoundTheCorner(MARKS), TakePeaks(MARKS, 2), RichChain(MARKS), FinishWith(MARKS)],
    ids=lambda goal: type(goal).__name__,
)
def test_a_count_never_falls_nor_passes_what_was_thought_possible(holes, goal):
    for views in holes:
        counts = list(map(goal.reached, views))
        assert counts == sorted(counts)
        assert all(goal.at_most(view) >= counts[-1] for view in views)
