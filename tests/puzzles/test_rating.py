"""The rating, the choice of the next puzzle, and the file that keeps them."""

import itertools
import shutil
from pathlib import Path
from random import Random

import pytest

from golfcards.core.puzzles import BookPuzzle
from golfcards.progress.puzzle_rating import (
    COMES_BACK_AFTER,
    next_puzzle,
    rating_after,
    rating_of,
    solved_count,
)
from golfcards.storage.players import Player
from golfcards.storage.puzzle_tries import PuzzleTries, Try
from golfcards.storage.store import Store

BOOK = [BookPuzzle(f"p{at}", 600 + at * 5, "abc"[at % 3], "", {}, (), (), ()) for at in range(280)]


def tried(count, solves, book=BOOK):
    tries = []
    for at in range(count):
        puzzle = next_puzzle(book, tries)
        solved = solves(at, puzzle)
        tries.append(Try("game", puzzle.id, solved, rating_after(tries, puzzle, solved)))
    return tries


@pytest.mark.parametrize("strength", [700, 1200, 1700])
def test_the_rating_finds_the_players_strength(strength):
    rng = Random(1)
    tries = tried(120, lambda _, puzzle: rng.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400)))
    assert rating_of(tries) == pytest.approx(strength, abs=150)


def test_no_solved_puzzle_returns_until_the_book_is_used_up_and_then_the_oldest_does():
    tries = tried(32, lambda *_: True, BOOK[:30])
    assert solved_count(BOOK[:30], tries[:30]) == 30
    assert [each.puzzle for each in tries[30:]] == [each.puzzle for each in tries[:2]]
    assert tries[-1].rating == tries[29].rating > tries[0].rating


def test_a_missed_puzzle_comes_back_later_and_is_not_rated_again():
    tries = tried(30, lambda at, _: at > 0)
    again = COMES_BACK_AFTER + 1
    assert [at for at, each in enumerate(tries) if each.puzzle == tries[0].puzzle] == [0, again]
    assert tries[0].rating < rating_of([]) and tries[again].rating == tries[again - 1].rating


def test_a_run_of_misses_does_not_shut_out_new_puzzles():
    assert len({each.puzzle for each in tried(40, lambda *_: False)}) >= 20


def test_the_theme_changes_from_one_puzzle_to_the_next():
    themes = {each.id: each.theme for each in BOOK}
    served = [themes[each.puzzle] for each in tried(20, lambda *_: True)]
    assert all(one != other for one, other in itertools.pairwise(served))


def test_a_stored_file_opens_whole(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "puzzles-1", tmp_path / "history")
    assert Store(tmp_path).puzzle_tries.of("sixcard") == [
        Try("sixcard", "0a1b2c3d", True, 860),
        Try("sixcard", "5e0c7a11d2f34b68:14", False, 860),
    ]


def test_a_damaged_or_newer_line_costs_only_itself_and_is_kept(tmp_path):
    path, first, last = tmp_path / "puzzles.jsonl", Try("g", "a", True, 860), Try("g", "b", False, 820)
    tries = PuzzleTries(path)
    tries.add(first)
    tries.write()
    line = path.read_text("utf-8")
    junk = line.replace('"format": 1', '"format": 2') + line.replace("860", "NaN") + "\n[\n7" + line[:30]
    path.write_text(line + junk, "utf-16")
    tries = PuzzleTries(path)
    tries.add(last)
    tries.write()
    assert PuzzleTries(path).of("g") == [first, last] and '"format": 2' in path.read_text("utf-8")


def test_each_player_has_their_own_rating_in_each_game(tmp_path):
    store = Store(tmp_path)
    store.puzzle_tries.add(Try("one", "a", True, 860))
    roster = store.roster._replace(players=(*store.roster.players, Player("b0", "Bo", 2)))
    assert store.change_roster(roster._replace(current_id="b0")) and store.puzzle_tries.of("one") == []
    store.puzzle_tries.add(Try("one", "a", False, 740))
    assert store.change_roster(roster)
    assert (rating_of(store.puzzle_tries.of("one")), store.puzzle_tries.of("other")) == (860, [])
    assert rating_of(PuzzleTries(tmp_path / "history" / "puzzles-b0.jsonl").of("one")) == 740
