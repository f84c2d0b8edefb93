from dataclasses import replace

import pytest

from golfcards.games.bot import bot
from golfcards.games.solitaire import SPEC
from golfcards.games.solitaire.bots import explain
from golfcards.games.solitaire.facts import SavesStroke
from golfcards.games.solitaire.options import Options
from tests.games.solitaire.positions import line, position

LEVELS = ("easy", "medium", "hard", "baseline")


def choice(level, hole):
    return bot("solitaire", level).choose(hole.view())


def played(level, hole):
    holes = [hole]
    while holes[-1].seat_to_move is not None:
        holes.append(holes[-1].play(bot("solitaire", level).decide(holes[-1].view())))
    return holes


@pytest.mark.parametrize("level", LEVELS)
def test_prefers_the_card_with_a_follow_up(level):
    assert choice(level, position("KC 5C|7D 6D 5D", "4H", "9S")) == "play 5D"


@pytest.mark.parametrize("level", LEVELS)
def test_plays_a_lost_hole_out(level):
    assert played(level, position("KC 5C|KD 6D", "4H", ""))[-1].scores() == (2,)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("bonus", ["none", "two", "stock"])
def test_clears_at_once_when_it_can(level, bonus):
    hole = position("6C|5C", "4H", "4D 4S 4C 6D 6H 6S 5D 5H 5S 7D 7H 7S", bonus=bonus)
    assert played(level, hole)[-1].history == line("play 5C", "play 6C")


def test_hard_keeps_the_last_queen_for_the_king():
    hole = position("KC 5C|QC", "JD", "4D 6H JH JS")
    assert (choice("baseline", hole), choice("hard", hole)) == ("play QC", "draw")


def test_hard_need_not_keep_it_when_an_ace_will_do():
    assert choice("hard", position("KC 5C|QC", "JD", "4D 6H AH AS", rules="wrap")) == "play QC"


@pytest.mark.parametrize("level", LEVELS)
def test_the_order_of_the_stock_changes_no_hint(level):
    for hole in played("medium", SPEC.numbered_hole(Options(), 5))[:-1:5]:
        other = replace(hole, stock=hole.stock[::-1])
        assert bot("solitaire", level).hint(hole.view()) == bot("solitaire", level).hint(other.view())


@pytest.mark.parametrize(
    "options", [Options(), Options(rules="strict", bonus="two"), Options(rules="wrap", bonus="stock")]
)
def test_hard_beats_easy_under_each_rule_set(options):
    hard, easy = (played(level, SPEC.numbered_hole(options, 2))[-1].scores()[0] for level in ("hard", "easy"))
    assert hard < easy


@pytest.mark.parametrize(
    ("columns", "waste", "move", "reason"),
    [
        ("9C", "4H", "draw", "Nothing fits on 4♥: draw"),
        ("KC 5C|QC", "JD", "draw", "Draw. Playing Q♣ now strands K♣, which needs a Queen: no other is left."),
        (
            "TD 5C",
            "4H",
            "draw",
            "Draw. There is no simple reason: this is only the coach’s count of the chances.",
        ),
        (
            "KD 7C 5C|KS QD 3C",
            "4H",
            "play 5C",
            "Play 5♣. After 5♣, drawing an 8 (a certainty) plays 7♣. After 3♣, that draw plays no card.",
        ),
        ("5C", "4H", "play 5C", "Clears the table"),
        ("6C 5C|7D", "4H", "play 5C", "Starts a chain of 3 that clears the table"),
        ("TC 5C|7D 6D", "4H", "play 5C", "Starts a chain of up to 3 cards, and uncovers 10♣"),
        ("9C AC", "2H", "play AC", "Gets rid of an Ace, which fits only on a 2"),
        ("5C|9D", "4H", "play 5C", "Saves a stroke, and empties its column"),
    ],
)
def test_reasons(columns, waste, move, reason):
    assert str(explain(position(columns, waste, "8S").view(), SPEC.parse_move(move))) == reason


def test_no_reason_says_that_a_king_needs_a_queen_when_ranks_wrap():
    view = position("9C KC", "QH", "8S", rules="wrap").view()
    assert explain(view, SPEC.parse_move("play KC")) == SavesStroke(uncovered="9C")
