"""With one or two cards in the stock the coach is exact, so its prices can be worked out by hand."""

import pytest

from golfcards import loss
from golfcards.core.coaching import Grade
from golfcards.games.chain.facts import KeepsNeededCard, Need, Supply
from golfcards.games.chain.planner import Plan
from golfcards.games.chain.rules import Draw, Play
from golfcards.games.coach import assess
from golfcards.games.solitaire import coach
from tests.games.solitaire.positions import position


def view_of(columns, waste, stock):
    return position(columns, waste, stock).view()


def test_a_missed_clear_costs_every_card():
    view = view_of("7C 6C 5C", "4D", "KD")
    assert (loss(view, "draw"), loss(view, "play 5C")) == (3, 0)
    told = assess(view, (Draw(),))
    assert (told.grade, str(told.other_words)) == (Grade.BLUNDER, "play 5♣, 6♣, 7♣")
    assert str(told.reason) == "Playing 5♣–6♣–7♣ clears the table, with no draw needed."


def test_stranding_a_king_is_told_by_its_name():
    view = view_of("KC TS | QC", "JD", "JH")
    told = assess(view, (Play("QC"),))
    assert told.loss == 1 and told.other == (Play("TS"),)
    nothing = Supply((12,), to_come=0, on_table=0, are_buried=True, in_stock=True)
    assert told.reason == KeepsNeededCard(("QC",), Need(("KC",), nothing), "QC", is_last=True)
    assert str(told.reason) == "Playing Q♣ now strands K♣, which needs a Queen: no other is left."


def test_a_find_quotes_only_the_move_that_was_made_and_not_the_coachs_plan():
    found = assess(view_of("KD QC | QS 9D TS", "JD", "JH"), (Play("TS"),))
    assert (found.grade, str(found.made)) == (Grade.FIND, "play 10♠")


def test_the_best_move_is_a_find_if_the_obvious_one_is_a_mistake():
    view = view_of("QC | KC TS", "JD", "JH")
    found = assess(view, (Play("TS"),))
    assert (found.grade, found.loss, found.other, found.other_loss) == (Grade.FIND, 0, (Play("QC"),), 1)


class Looks:
    """Stands in for the planner: the best move is to play the 5♣, and a draw loses so much at each depth."""

    def __init__(self, losses, is_exact=False):
        self.losses, self.is_exact = losses, is_exact

    def best_move(self):
        return Play("5C")

    def plan(self, move, depth, steps):
        return Plan(self.losses[depth] if move == Draw() else 0, frozenset())


@pytest.mark.parametrize(
    ("looks", "charged"),
    [
        (Looks({2: 0.4, 3: 0.05}), 0.05),  # The deeper look acquits,
        (Looks({2: 0.2, 3: 0.45}), 0.45),  # or convicts.
        (Looks({2: 0.9}), 0.9),  # A clear loss needs none.
        (Looks({2: 0.27, 3: 0.27}), 0.24),  # So near the line, only an exact loss is a slip.
        (Looks({2: 0.27, 3: 0.27}, is_exact=True), 0.27),
    ],
)
def test_a_doubtful_loss_gets_a_deeper_look_and_the_benefit_of_the_doubt(monkeypatch, looks, charged):
    monkeypatch.setattr(coach, "strongest_planner", lambda view: looks)
    assert coach.prices(view_of("7C 6C 5C", "4D", "KD")).loss((Draw(),)) == charged
