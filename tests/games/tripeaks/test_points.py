"""The rules of TriPeaks for points."""

import os
from random import Random

import pytest

from golfcards import load, new_game
from tests.games.tripeaks.referee import RANKS, Referee

# GOLFCARDS_REFEREED=2500 plays 10,000 matches in all.
MATCHES = int(os.environ.get("GOLFCARDS_REFEREED", "15"))


@pytest.mark.parametrize("peaks", ["hidden", "open"])
@pytest.mark.parametrize("rules", ["wrap", "standard"])
def test_a_second_referee_agrees_on_every_move_of_random_matches(rules, peaks):
    rng, seen = Random(f"{rules} {peaks}"), set()
    for _ in range(MATCHES):
        decks = [rng.sample([rank + suit for rank in RANKS for suit in "CDHS"], 52) for _ in range(2)]
        game = new_game("tripeaks", decks=decks, holes=2, scoring="points", rules=rules, peaks=peaks)
        totals, care = [], rng.choice([0.5, 1, 1, 1])
        for deck in decks:
            referee = Referee(deck, rules == "wrap")
            while legal := sorted(referee.legal()):
                assert sorted(game.legal_moves()) == legal
                plays = [move for move in legal if move != "draw"]
                move = rng.choice(plays if plays and rng.random() < care else legal)
                view = game.position.hole.play(game.spec.parse_move(move)).view()
                game.play(move)
                assert (view.earned, view.points) == (referee.make(move), referee.points)
                seen |= {kind for kind, points in view.earned._asdict().items() if points}
            totals.append([referee.points])
        assert game.seat_to_move is None and game.hole_scores() == totals
    assert seen == {"chain", "peak", "clear", "draw"}


def test_points_are_refused_with_a_bonus_and_the_set_up_drops_whichever_came_first():
    with pytest.raises(ValueError, match="bonus"):
        new_game("tripeaks", scoring="points", bonus="two")
    points = new_game("tripeaks", bonus="two").options.with_value("scoring", "points")
    assert (points.scoring, points.bonus) == ("points", "none")
    assert points.with_value("bonus", "stock").scoring == "strokes"


def test_a_record_without_the_option_is_played_for_strokes():
    record = new_game("tripeaks", deal=1).record()
    del record["options"]["scoring"]
    game = load(record)
    assert game.spec.lowest_wins and game.spec.has_par
    assert game.view(0).points is game.view(0).earned is None
