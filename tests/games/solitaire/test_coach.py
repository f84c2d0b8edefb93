"""With one or two cards in the stock the coach is exact, so its prices can be worked out by hand."""

from golfcards import loss, new_game
from golfcards.core.coaching import Grade
from golfcards.games.chain.facts import KeepsNeededCard, Need, Supply
from golfcards.games.chain.rules import Draw, Play
from golfcards.games.coach import assess
from golfcards.games.solitaire import coach
from tests.games.playing import play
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


def test_a_doubtful_slip_gets_a_deeper_look_before_it_is_blamed(monkeypatch):
    """By exact prices the 2♠ is best, by 0.56 strokes. Level 8 draws."""
    game = new_game("solitaire", deal=25)
    play(game, "draw", "play TC", "play 9S", "play 8H", "draw", "play 6C", "draw", "draw")
    assert loss(game.view(0), "play 2S") == 0
    monkeypatch.setattr(coach, "_DOUBT", None)
    assert loss(game.view(0), "play 2S") > 0.25
