"""Finds Bouquet's puzzles: turns in which few of the many first actions lead to a wanted flower."""

from collections import defaultdict
from collections.abc import Iterator
from math import log2
from random import Random

from golfcards.core.puzzles import BookPuzzle
from golfcards.core.spec import GameSpec
from golfcards.games.bouquet.puzzles import TWO, after_drops, closing_moves
from golfcards.games.bouquet.rules.listing import splits
from golfcards.games.bouquet.rules.moves import Join, Move, Place, Split
from golfcards.games.bouquet.rules.play import Hole
from golfcards.games.bouquet.rules.scoring import BOUQUET_SIZE
from golfcards.games.bouquet.rules.view import ACTIONS
from golfcards.games.bouquet.worth import gains, points
from tools.puzzles.finds import Find, play_one, shuffled_game

_MOVES_BEFORE = range(16, 46)
_TABLE_CARDS = range(5, 14)
_FEWEST_CHOICES, _MOST_RIGHT = 10, 0.15  # of first actions: how many there are, and the share that is right
_SPOILING = 0.3  # the share of turns that start with a cut, which the quick bots seldom make
_THEMES = {(Split, Place): "cut", (Join, Place): "join", (Place, Join): "join", (Place, Place): "leaves"}
_THEME_DIFFICULTY = {"leaves": 0, "cut": 1.5, "join": 2.5, "two": 2.5, "own bud": 4}

Line = tuple[Move, ...]


def _lines_by_goal(hole: Hole, firsts: list[Move]) -> dict[str, list[Line]]:
    """Every way to end the turn with a flower that adds to the bouquet, or with two that do so together."""
    found: dict[str, list[Line]] = defaultdict(list)
    bouquet = hole.bouquets[hole.seat]
    wanted = gains(bouquet)
    for first in firsts:
        after = hole.play(first)
        early, ready = after.history[-1].flowers, after_drops(after)
        drops = tuple(event.move for event in ready.history[len(after.history) :])
        for goal in (*early, *[TWO] * (len(early) > 1)):
            found[goal].append((first,))
        for second in closing_moves(ready):
            flowers = ready.play(second).history[-1].flowers
            for goal in (card for card in flowers if card in wanted):
                found[goal].append((first, *drops, second))
            if len(early + flowers) > 1 and points(bouquet + early + flowers) > points(bouquet):
                found[TWO].append((first, *drops, second))
    return found


def _theme(hole: Hole, goal: str, lines: list[Line]) -> str | None:
    """The idea that all the ways to the goal share, if there is one."""
    if goal == TWO:
        return "two"
    if goal in hole.hands[hole.seat]:
        return "own bud"
    kinds = {_THEMES[type(line[0]), type(line[-1])] for line in lines}
    is_plain = all(len(line) == ACTIONS and not hole.play(line[0]).history[-1].flowers for line in lines)
    return kinds.pop() if len(kinds) == 1 and is_plain else None


def finds(spec: GameSpec, rng: Random) -> Iterator[Find]:
    """The puzzles in one deal."""
    game, levels = shuffled_game(spec, {}, rng), rng.choices("2223", k=3)
    while game.cursor < _MOVES_BEFORE.stop and game.seat_to_move is not None:
        hole = game.position.hole
        assert isinstance(hole, Hole)
        size = sum(len(tree.placed) for tree in hole.trees)
        is_fresh_turn = hole.actions == ACTIONS and len(hole.bouquets[hole.seat]) <= BOUQUET_SIZE
        wanted = gains(hole.bouquets[hole.seat])
        has_bud = any(card in wanted and tree.leaves(card) for tree in hole.trees for card in tree.spots)
        is_rich = size in _TABLE_CARDS and len(hole.hands[hole.seat]) > ACTIONS and has_bud
        if game.cursor in _MOVES_BEFORE and is_fresh_turn and is_rich:
            firsts = hole.view(hole.seat, 0, (0, 0, 0)).moves()
            for goal, lines in _lines_by_goal(hole, firsts).items():
                share = len({line[0] for line in lines}) / len(firsts)
                answer = min(lines, key=len)
                is_hard = len(answer) == ACTIONS and len(firsts) >= _FEWEST_CHOICES and share <= _MOST_RIGHT
                if is_hard and (theme := _theme(hole, goal, lines)):
                    decisions = tuple((str(move),) for move in answer)
                    puzzle = BookPuzzle("", 0, theme, goal, {}, game.decks[0], tuple(game.moves), decisions)
                    yield Find(puzzle, _THEME_DIFFICULTY[theme] - log2(share) + size / 5, lambda: True)
        cuts = [cut for tree in hole.trees for cut in splits(tree)] if is_fresh_turn else []
        if cuts and size > 3 and rng.random() < _SPOILING:
            game.play(str(rng.choice(cuts)))
        else:
            play_one(game, levels, rng)
