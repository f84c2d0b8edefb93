import csv
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golfcards.core.deals import MAX_DEAL
from golfcards.core.par import Solution
from golfcards.games.tripeaks.rules import PLACES, is_covered
from golfcards.games.tripeaks.solver import par, solve
from golfcards.games.tripeaks.tableaux import AT_MOST, FREE, STEP
from tests.games.tripeaks.plain_solver import plain_par
from tests.games.tripeaks.positions import numbered, played, position

RULES = ("wrap", "standard")
BONUSES = ("none", "two", "stock")
REFERENCE = Path(__file__).parents[4] / "shared" / "data" / "tripeaks-par.csv"


def proven_par(hole):
    """The par, once its line has gone through the rules to the end and scored it."""
    solution = solve(hole)
    for move in solution.moves:
        assert hole.seat_to_move == 0
        hole = hole.play(move)
    assert hole.seat_to_move is None
    assert hole.scores() == (solution.par,)
    return solution.par


def test_every_tableau_has_a_number_of_its_own_and_the_right_free_cards():
    tableaux, free = {0: ("AS",) * len(PLACES)}, dict.fromkeys(FREE, 0)
    numbers = [0]
    for number in numbers:
        peaks = tableaux[number]
        count = len(PLACES) - peaks.count(None)
        assert AT_MOST[count] >> number & 1
        assert not count or not AT_MOST[count - 1] >> number & 1
        for place, card in enumerate(peaks):
            if card and not is_covered(peaks, place):
                free[place] |= 1 << number
                after = (*peaks[:place], None, *peaks[place + 1 :])
                if number + STEP[place] not in tableaux:
                    numbers.append(number + STEP[place])
                assert tableaux.setdefault(number + STEP[place], after) == after
    assert sorted(numbers) == list(range(22_932))
    assert free == FREE


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference pars are not in the repository")
@pytest.mark.parametrize("rules", RULES)
def test_every_reference_par(rules):
    with REFERENCE.open(newline="") as file:
        wanted = {int(row["deal"]): int(row[rules]) for row in csv.DictReader(file)}
    assert len(wanted) >= 200
    assert {deal: proven_par(numbered(deal, rules=rules)) for deal in wanted} == wanted


@pytest.mark.parametrize(("rules", "bonus"), [("wrap", "stock"), ("standard", "none")])
def test_a_whole_deal_agrees_with_the_plain_search(rules, bonus):
    hole = numbered(1, rules=rules, bonus=bonus)
    assert proven_par(hole) == plain_par(hole)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.integers(1, MAX_DEAL), st.sampled_from(RULES), st.sampled_from(BONUSES), st.integers(15, 45))
def test_mid_hole_agrees_with_the_plain_search(deal, rules, bonus, length):
    hole, rng = numbered(deal, rules=rules, bonus=bonus), Random(deal)
    # A best line with a few slips, so that clears, and their bonuses, are common.
    for move in solve(hole).moves[:length]:
        hole = hole.play(move)
    for _ in range(rng.randrange(6)):
        if moves := hole.view().moves():
            hole = hole.play(rng.choice(moves))
    assert proven_par(hole) == par(hole) == plain_par(hole)


@pytest.mark.parametrize(("bonus", "wanted"), [("none", 0), ("two", -2), ("stock", -3)])
def test_a_clear_scores_its_bonus(bonus, wanted):
    assert proven_par(position({1: "KC", 2: "AC"}, "7D", "QD 4D 5D QH", bonus=bonus)) == wanted


def test_king_and_ace_are_neighbours_only_under_wrap():
    pars = [proven_par(position({1: "KC", 2: "AC"}, "QD", "5D", rules=rules)) for rules in RULES]
    assert pars == [0, 1]


def test_a_finished_hole_has_its_score_and_no_line():
    for deal in range(1, 9):
        end = played(numbered(deal, bonus="stock"), "medium")[-1]
        assert solve(end) == Solution(end.scores()[0], ())
