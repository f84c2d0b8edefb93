from dataclasses import replace
from itertools import pairwise, permutations, product
from random import Random
from statistics import fmean

import pytest

from golfcards import bot
from golfcards.games.chain.rules import Draw
from golfcards.games.tripeaks.bots import POLICIES, planner
from golfcards.games.tripeaks.bots.position import pauses_by_move, position_of
from golfcards.games.tripeaks.rules import FACE_DOWN
from tests.games.tripeaks.positions import TABLES, numbered, played, position, seen_chain


def reshuffled(hole, rng):
    """The same hole to the player, with the unseen cards in other places."""
    down = [place for place, card in enumerate(hole.view().peaks) if card == FACE_DOWN]
    unseen = [*(hole.peaks[place] for place in down), *hole.stock]
    rng.shuffle(unseen)
    peaks = tuple(unseen.pop() if place in down else card for place, card in enumerate(hole.peaks))
    return replace(hole, peaks=peaks, stock=tuple(unseen))


@pytest.mark.parametrize("options", TABLES)
def test_a_hint_depends_on_neither_unseen_cards_nor_earlier_questions(options):
    for hole in played(numbered(5, **options), "medium")[:-1:9]:
        hints = [bot("tripeaks", level).hint(hole.view()) for level in POLICIES]
        planner._guess.cache_clear()
        other = reshuffled(hole, Random(1))
        assert [bot("tripeaks", level).hint(other.view()) for level in POLICIES] == hints
        assert all(hint.move in hole.view().legal_moves() for hint in hints)


def test_medium_beats_easy_and_the_longest_chain():
    easy, baseline, medium = (
        fmean(played(numbered(deal, rules="standard"), level)[-1].scores()[0] for deal in range(1, 61))
        for level in ("easy", "baseline", "medium")
    )
    assert medium < min(easy, baseline)


@pytest.mark.parametrize("options", TABLES)
def test_the_judge_alone_beats_medium(options, monkeypatch):
    monkeypatch.setattr(planner, "FULL", planner.QUICK._replace(cuts=()))
    hard, medium = (
        fmean(played(numbered(deal, **options), level)[-1].scores()[0] for deal in range(1, 31))
        for level in ("hard", "medium")
    )
    assert hard < medium


@pytest.mark.parametrize("level", ["easy", "medium", "baseline"])
def test_the_simple_levels_draw_only_when_they_must(level):
    holes = played(numbered(7), level)
    for hole, move in zip(holes, holes[-1].history, strict=False):
        assert (move == Draw()) == (not hole.view().playable)


@pytest.mark.parametrize("options", TABLES)
def test_the_baseline_starts_a_longest_chain_in_sight(options):
    holes = played(numbered(8, **options), "baseline")
    for hole, after in pairwise(holes):
        if length := seen_chain(hole, hole.view().peaks):
            assert seen_chain(after, hole.view().peaks) == length - 1


@pytest.mark.parametrize(("level", "bonus"), list(product(["medium", "hard"], ["none", "two", "stock"])))
def test_a_clear_in_sight_is_taken(level, bonus):
    hole = position({1: "6C", 4: "5C", 5: "3C", 2: "4C"}, "2D", "KD QD 2S", peaks="open", bonus=bonus)
    end = played(hole, level)[-1]
    assert not end.tableau
    assert len(end.stock) == 3


def test_hard_counts_cards_and_keeps_a_link():
    # Only the 5 leads to the 4, which is still covered. The stock has 6s for it, and 10s for the 9.
    hole = position({1: "4C", 4: "9C", 2: "5C"}, "6D", "TD TH 6H 6S", peaks="open")
    hint = bot("tripeaks", "hard").hint(hole.view())
    assert hint.move == "draw"
    assert hint.reason == "Draw. Playing 5♣ now strands 4♣, which needs a 3 or a 5: no other is left."


@pytest.mark.parametrize("options", TABLES)
def test_what_really_happens_is_among_the_outcomes_that_were_foreseen(options):
    holes = played(numbered(9, **options), "easy")
    for hole, move, after in zip(holes, holes[-1].history, holes[1:], strict=False):
        start = position_of(hole.view())
        moved = start.drawing() if move == Draw() else start.playing(hole.peaks.index(move.card))
        if move == Draw() or moved.turning_up:
            assert pauses_by_move(hole.view())[move] == [moved]
            assert sum(chance for chance, _ in moved.outcomes()) == pytest.approx(1)
            assert position_of(after.view()) in [each for _, each in moved.outcomes()]
        else:
            assert moved == position_of(after.view())


def best_mean(worlds):
    """The lowest mean score over holes that look alike, for a player who learns only what shows."""
    if worlds[0].seat_to_move is None:
        return worlds[0].scores()[0]
    return min(mean_after(worlds, move) for move in worlds[0].view().moves())


def mean_after(worlds, move):
    groups = {}
    for world in worlds:
        after = world.play(move)
        groups.setdefault(after.view(), []).append(after)
    return sum(len(group) * best_mean(group) for group in groups.values()) / len(worlds)


def test_hard_plays_a_small_endgame_perfectly():
    for cards in (("5C", "7C", "6H", "4S", "8S", "5D"), ("7C", "5C", "5H", "4S", "6S", "8D")):
        one, other, third, *unseen = cards
        worlds = [
            position({1: down, 4: one, 5: other, 2: third}, "6D", " ".join(stock))
            for down, *stock in permutations(unseen)
        ]
        move = bot("tripeaks", "hard").decide(worlds[0].view())
        assert mean_after(worlds, move) == pytest.approx(best_mean(worlds))
