"""Reads a game's book of puzzles, and sets a puzzle up."""

import gzip
import json
from functools import cache
from pathlib import Path

from golfcards.core.game import Game
from golfcards.core.hole import Hole
from golfcards.core.puzzles import BookPuzzle, Task
from golfcards.core.spec import GameSpec
from golfcards.games import GAMES


def book_path(spec: GameSpec) -> Path:
    return Path(spec.part("puzzles").__file__).with_name("puzzles.jsonl.gz")


def as_line(puzzle: BookPuzzle) -> str:
    """The puzzle as a line of a book."""
    return json.dumps(puzzle._asdict() | {"deck": " ".join(puzzle.deck)}, separators=(",", ":"))


def _from_line(line: bytes) -> BookPuzzle:
    stored = json.loads(line)
    deck, moves, answer = stored["deck"].split(), stored["moves"], map(tuple, stored["answer"])
    return BookPuzzle(**stored | {"deck": tuple(deck), "moves": tuple(moves), "answer": tuple(answer)})


@cache
def book_of(name: str) -> tuple[BookPuzzle, ...]:
    """The puzzles of the named game, the easiest first. It is empty if the game has no book."""
    spec = GAMES[name]
    if not spec.has_puzzles:
        return ()
    return tuple(map(_from_line, gzip.decompress(book_path(spec).read_bytes()).splitlines()))


def set_up(spec: GameSpec, puzzle: BookPuzzle) -> tuple[Game, Task]:
    """A match of one hole that stands at the puzzle's position, and the puzzle's task."""
    game = Game(spec, spec.options.parse({**puzzle.options, "holes": 1}), [puzzle.deck])
    for move in puzzle.moves:
        game.play(move)
    return game, spec.puzzles.task(game.position.hole, puzzle.goal)


def played_answer(name: str, puzzle: BookPuzzle) -> tuple[Hole, ...]:
    """Each position of the puzzle's answer, from the start."""
    spec = GAMES[name]
    game, task = set_up(spec, puzzle)
    holes = [game.position.hole]
    for decision in puzzle.answer:
        holes += task.reply(holes[-1], tuple(map(spec.parse_move, decision))).holes
    return tuple(holes)
