"""The goals of Golf Solitaire's Tour count what they say, and are never called lost too soon."""

from dataclasses import replace
from random import Random

import pytest

from golfcards.core.cards import ACE, KING, PACK
from golfcards.games.chain.goals import (
    ClearToSpare,
    DigOut,
    LongChain,
    ManyChains,
    PlayCards,
    QuickStart,
    RoundTheCorner,
    TurnRound,
)
from golfcards.games.chain.rules import Draw, Play
from golfcards.games.solitaire.bots.simple import easy
from golfcards.games.solitaire.options import Options
from golfcards.games.solitaire.rules import Hole, deal
from golfcards.games.solitaire.tour.goals import CarryOff, EveryColumn
from golfcards.session.tour import events_of, pool_of

CHALLENGES = [event for event in events_of("solitaire") if event.challenge]
COLUMNS = "4C 7D 8C", "KC QC JC", "5H 2C AC", "9S AD KD"
STOCK = "TD", "QD", "3D", "5D", "TS", "2S"
LINE = "8C 7D draw JC QC KC draw KD AC 2C AD"  # on the 7 of clubs
TO_CLEAR = f"{LINE} draw 4C 5H draw draw 9S"


def after(line):
    columns = tuple(tuple(column.split()) for column in COLUMNS)
    hole = Hole(options=Options(rules="wrap"), columns=columns, pile=("7C",), stock=STOCK)
    for word in line.split():
        hole = hole.play(Play(word) if word in PACK else Draw())
    return hole.view()


@pytest.mark.parametrize(
    ("goal", "stars", "progress"),
    [
        (PlayCards((8, 9, 11)), 2, "Cards played: 9 of 11"),
        (LongChain((5, 6, 7)), 0, "Longest chain: 4 of 5"),
        (LongChain((1, 2, 3)), 3, "Longest chain: 4"),
        (ManyChains((2, 3, 4), length=3), 1, "Chains of 3: 2 of 3"),
        (TurnRound((1, 2, 3)), 2, "Turns made: 2 of 3"),
        (DigOut((2, 3, 4), (KING,)), 1, "Kings: 2"),
        (DigOut((3, 4, 5), (KING, ACE)), 2, "Kings and Aces: 4"),
        (DigOut((1, 2, 3), (KING - 1,)), 1, "Queens: 1"),  # The drawn Queen is not dug out.
        (QuickStart((5, 6, 7), draws=1), 1, "Cards played in time: 5"),
        (QuickStart((10, 11, 12), draws=3), 0, "Cards: 9 of 10, 1 draw left"),
        (ClearToSpare((0, 1, 2)), 0, "To clear: 3, stock: 4"),
        (CarryOff((3, 4, 5)), 1, "Kings and Aces carried: 3"),  # One King went on a drawn Queen.
        (RoundTheCorner((1, 2, 3)), 1, "Round the corner: 1"),
    ],
)
def test_a_goal_counts_what_it_says(goal, stars, progress):
    view = after(LINE)
    assert (goal.stars(view), str(goal.progress(view))) == (stars, progress)


def test_a_clear_earns_stars_by_the_stock_that_is_left():
    goal, view = ClearToSpare((0, 1, 2)), after(TO_CLEAR)
    assert (goal.stars(view), str(goal.progress(view))) == (2, "Cleared, with 1 to spare")


@pytest.mark.parametrize(
    ("heights", "stars", "progress"),
    [
        ((5, 5, 5, 5, 5, 5, 5), 0, "2 from every column: 0 of 14"),
        ((5, 5, 4, 5, 5, 5, 5), 0, "2 from every column: 1 of 14"),
        ((0, 0, 0, 0, 0, 0, 4), 0, "2 from every column: 13 of 14"),
        ((3, 3, 3, 3, 3, 2, 0), 1, "3 from every column: 16 of 21"),
        ((1, 1, 1, 1, 1, 0, 0), 3, "From every column: 4"),
    ],
)
def test_the_tallest_column_decides_but_each_needed_card_shows(heights, stars, progress):
    goal, view = EveryColumn((2, 3, 4)), deal(Options(), 0, tuple(PACK)).view()
    view = replace(view, columns=tuple(each[:cut] for each, cut in zip(view.columns, heights, strict=True)))
    assert (goal.stars(view), str(goal.progress(view))) == (stars, progress)


def test_a_quick_start_is_lost_once_its_last_chain_falls_short():
    goal = QuickStart((6, 7, 8), draws=1)
    assert not goal.is_lost(after("8C 7D draw JC QC"))
    assert goal.is_lost(after("8C 7D draw JC QC draw"))


@pytest.mark.parametrize("event", CHALLENGES, ids=lambda event: event.key)
def test_a_count_never_falls_nor_passes_what_was_thought_possible(event):
    goal = event.challenge.goal
    for luck in pool_of(event)[:4]:
        game = event.dealt(luck)
        views = [game.view(0)]
        while game.seat_to_move is not None:
            game.play(str(easy(views[-1], Random(0))))
            views.append(game.view(0))
        counts = list(map(goal.reached, views))
        assert counts == sorted(counts)
        assert all(goal.at_most(view) >= counts[-1] for view in views[:-1])
        assert goal.is_lost(views[-1]) == (goal.stars(views[-1]) == 0)
