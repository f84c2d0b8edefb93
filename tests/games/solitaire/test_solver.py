import csv
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golfcards.core.deals import MAX_DEAL
from golfcards.core.par import Solution
from golfcards.games.solitaire import SPEC
from golfcards.games.solitaire.options import Options
from golfcards.games.solitaire.rules import Hole
from golfcards.games.solitaire.solver import par, solve
from golfcards.session.setup import Setup
from tests.games.solitaire.plain_solver import plain_par
from tests.games.solitaire.positions import line

RULES = ("standard", "strict", "wrap")
BONUSES = ("none", "two", "stock")
REFERENCE = Path(__file__).parents[4] / "shared" / "data" / "par.csv"


def proven_par(hole):
    """The par, once its line has gone through the rules to the end and scored it."""
    solution = solve(hole)
    for move in solution.moves:
        assert hole.seat_to_move == 0
        hole = hole.play(move)
    assert hole.seat_to_move is None
    assert hole.scores() == (solution.par,)
    return solution.par


@pytest.mark.parametrize(
    ("deal", "pars"),
    [(1, [6, 6, 0]), (2, [0, 0, 0]), (17988965686916146765, [2, 4, 0]), (91068860544289519743, [1, 1, 0])],
)
def test_pars_known_from_black_hole_solver(deal, pars):
    assert [proven_par(SPEC.numbered_hole(Options(rules=rules), deal)) for rules in RULES] == pars


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference pars are not in the repository")
@pytest.mark.parametrize("rules", RULES)
def test_every_reference_par(rules):
    with REFERENCE.open(newline="") as file:
        wanted = {int(row["deal"]): int(row[rules]) for row in csv.DictReader(file)}
    assert len(wanted) >= 700
    assert {deal: proven_par(SPEC.numbered_hole(Options(rules=rules), deal)) for deal in wanted} == wanted


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.integers(1, MAX_DEAL), st.sampled_from(RULES), st.sampled_from(BONUSES), st.integers(20, 50))
def test_mid_hole_agrees_with_the_plain_search(deal, rules, bonus, length):
    hole, rng = SPEC.numbered_hole(Options(rules=rules, bonus=bonus), deal), Random(deal)
    # A best line with a few slips, so that clears, and their bonuses, are common.
    for move in solve(hole).moves[:length]:
        hole = hole.play(move)
    for _ in range(rng.randrange(3)):
        if moves := hole.view().moves():
            hole = hole.play(rng.choice(moves))
    assert proven_par(hole) == par(hole) == plain_par(hole)


def test_the_stock_bonus_makes_it_hurry():
    hole = Hole(
        options=Options(bonus="stock"),
        columns=(("6C", "5C"), (), (), (), (), (), ("4C",)),
        pile=("9D",),
        stock=("3D", "7D", "4D"),
    )
    assert solve(hole) == Solution(-2, line("draw", "play 4C", "play 5C", "play 6C"))


def test_it_passes_up_a_play_that_strands_a_king():
    hole = Hole(
        options=Options(),
        columns=(("KC", "5C"), ("QC",), (), (), (), (), ()),
        pile=("JD",),
        stock=("4D", "JH"),
    )
    assert solve(hole) == Solution(0, line("draw", "play 5C", "draw", "play QC", "play KC"))


@pytest.mark.parametrize(("bonus", "clear"), [("none", 0), ("two", -2), ("stock", -3)])
def test_a_finished_hole_gives_its_score_and_no_moves(bonus, clear):
    cleared = Hole(options=Options(bonus=bonus), columns=((),) * 7, pile=("9D",), stock=("2C", "3C", "4C"))
    assert solve(cleared) == Solution(clear, ())
    assert solve(replace(cleared, columns=(("AC", "KC"), *[()] * 6), stock=())) == Solution(2, ())


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("start", [1, 2, 40, MAX_DEAL])
def test_a_clearable_hole_is_the_first_from_its_start(rules, start):
    found = Setup("solitaire", Options(holes=1, rules=rules), clearable=True).start(start).deals[0]
    skipped = range(start, found) if found >= start else [MAX_DEAL, *range(1, found)]
    assert proven_par(SPEC.numbered_hole(Options(rules=rules), found)) == 0
    assert all(par(SPEC.numbered_hole(Options(rules=rules), deal)) > 0 for deal in skipped)
