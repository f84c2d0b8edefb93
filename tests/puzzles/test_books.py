"""Every puzzle's answer is proven from the rules, and its theme is true of it."""

import itertools
from collections import Counter
from functools import cache

import pytest

from golfcards.core.cards import rank
from golfcards.games import GAMES
from golfcards.games.bouquet.rules.moves import Join, Place, Split
from golfcards.games.bouquet.worth import points
from golfcards.games.chain.rules import Draw, Play
from golfcards.games.sixcard.rules.scoring import has_four_of_a_kind, is_matched
from golfcards.games.tripeaks.rules import FACE_DOWN
from golfcards.session.puzzle_book import book_of
from tests.puzzles.proofs import keeps_lead, sure_clears

WITH_BOOKS = [name for name, spec in GAMES.items() if spec.has_puzzles]


@cache
def options_of(name, given):
    return GAMES[name].options.parse(dict(given))


def starts(name):
    """Each puzzle, with its position and its answer's moves."""
    spec = GAMES[name]
    parse = cache(spec.parse_move)
    for puzzle in book_of(name):
        options = options_of(name, tuple(puzzle.options.items()))
        hole = spec.deal(options, 0, puzzle.deck)
        for move in puzzle.moves:
            hole = hole.play(parse(move))
        yield puzzle, hole, [parse(move) for decision in puzzle.answer for move in decision]


@pytest.mark.parametrize("name", WITH_BOOKS)
def test_a_book_is_large_varied_and_graded(name):
    book, spec = book_of(name), GAMES[name]
    assert len({each.id for each in book}) == len({each.deck for each in book}) == len(book) >= 300
    themes = Counter(each.theme for each in book)
    assert set(themes) == set(spec.puzzles.THEMES) and min(themes.values()) >= 5
    assert book[0].rating <= 700 and book[-1].rating >= 1900
    pack = cache(lambda given: sorted(spec.deck(options_of(name, given), 1)))
    assert all(sorted(each.deck) == pack(tuple(each.options.items())) for each in book)


@pytest.mark.parametrize("name", ["solitaire", "tripeaks"])
def test_every_ending_is_cleared_whatever_comes(name):
    for puzzle, hole, answer in starts(name):
        view = hole.view()
        right = sure_clears(view)
        assert answer[0] in right and len(right) < len(view.moves()), puzzle.id
        good, bad = (
            {rank(c) for c in view.playable if (Play(c) in right) == is_right} for is_right in (1, 0)
        )
        holds = {
            "draw first": right == [Draw()] and view.playable,
            "stop short": any(
                isinstance(one, Play) and other == Draw() for one, other in itertools.pairwise(answer)
            ),
            "same-rank": good & bad,
            "direction": len(good) == len(bad) == 1 and good != bad,
            "last chain": not view.stock,
            "face down": FACE_DOWN in getattr(view, "peaks", ()),
        }
        assert holds[puzzle.theme], puzzle.id


def test_every_last_turn_wins_whatever_is_drawn():
    for puzzle, hole, answer in starts("sixcard"):
        seat, lead, slot, shape = hole.seat, int(puzzle.goal), answer[-1].slot, hole.options.shape
        holding = hole if hole.held else hole.play(answer[0])
        end = holding.play(answer[-1])
        assert lead > 0 and keeps_lead(end, seat, lead), puzzle.id
        before, after = hole.grids[seat], end.grids[seat]
        others = [
            [holding.held if at == each else before[at] for at in shape.column_of(each)]
            for each in shape.slots
        ]
        was_matched = is_matched([before[at] for at in shape.column_of(slot)])
        holds = {
            "match": is_matched(others[slot]) and not was_matched,
            "no match": any(map(is_matched, others)) and not is_matched(others[slot]),
            "four": has_four_of_a_kind(after) and not has_four_of_a_kind(before),
            "break": was_matched and not is_matched(others[slot]),
        }
        assert holds[puzzle.theme], puzzle.id


def test_every_flower_is_picked_in_one_turn_and_is_worth_having():
    for puzzle, hole, (first, second) in starts("bouquet"):
        events = hole.play(first).play(second).history[-2:]
        picked, bouquet = events[0].flowers + events[1].flowers, hole.bouquets[hole.seat]
        assert [event.seat for event in events] == [hole.seat] * 2, puzzle.id
        assert len(picked) >= 2 if puzzle.goal == "two" else puzzle.goal in picked, puzzle.id
        assert points(bouquet + picked) > points(bouquet), puzzle.id
        kinds = type(first), type(second)
        holds = {
            "cut": kinds == (Split, Place),
            "join": Join in kinds,
            "leaves": kinds == (Place, Place),
            "own bud": puzzle.goal in hole.hands[hole.seat],
            "two": puzzle.goal == "two",
        }
        assert holds[puzzle.theme], puzzle.id
