"""Searches deals for puzzles, and writes a game's book."""

import argparse
import gzip
import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from golfcards.core.puzzles import BookPuzzle
from golfcards.core.spec import GameSpec
from golfcards.games import GAMES
from golfcards.session.puzzle_book import as_line, book_path
from tools.puzzles import bouquet, chain, sixcard
from tools.puzzles.finds import Find

_SIZE = 320
_EASIEST, _HARDEST = 600, 2000  # ratings
_COLUMNS = (chain.Sizes({}, range(7, 14), [0, 1, 2, 2, 3, 3, 3, 4]),)
_PEAKS = (
    chain.Sizes({}, range(5, 8), [4, 5]),
    *[chain.Sizes({"peaks": "open"}, range(8, 16), [0, 1, 2, 2, 3, 3, 4])] * 4,
)
Search = Callable[[GameSpec, Random], Iterator[Find]]
# For each game: the search of one deal, and how many deals the shipped book was chosen from.
_SEARCHES: dict[str, tuple[Search, int]] = {
    "solitaire": (partial(chain.finds, kinds=_COLUMNS), 900),
    "tripeaks": (partial(chain.finds, kinds=_PEAKS), 800),
    "sixcard": (sixcard.finds, 13000),
    "bouquet": (bouquet.finds, 750),
}


def _chosen(deals: list[list[Find]], themes: list[str]) -> list[Find]:
    """A book's worth of finds, at most one from a deal. The themes take turns, and the rarest goes first."""
    waiting = {
        theme: sorted(
            (
                (deal, find)
                for deal, finds in enumerate(deals)
                for find in finds
                if find.puzzle.theme == theme
            ),
            key=lambda each: each[1].difficulty,
        )
        for theme in themes
    }
    chosen: dict[int, Find] = {}
    rng = Random(0)
    while len(chosen) < _SIZE and any(waiting.values()):
        for pool in sorted(filter(None, waiting.values()), key=len):
            while pool and len(chosen) < _SIZE:
                # Most finds are easy, so the choice leans to the hard end.
                deal, find = pool.pop(int(len(pool) * rng.random() ** 0.5))
                if deal not in chosen and find.agrees_with_coach():
                    chosen[deal] = find
                    break
    return sorted(chosen.values(), key=lambda find: find.difficulty)


def _rated(finds: list[Find]) -> Iterator[BookPuzzle]:
    """The puzzles with their ids, and with ratings that are spread evenly in the order of difficulty."""
    for at, (puzzle, *_) in enumerate(finds):
        name = hashlib.sha256(repr((puzzle.deck, puzzle.moves, puzzle.goal)).encode()).hexdigest()[:8]
        yield puzzle._replace(id=name, rating=_EASIEST + (_HARDEST - _EASIEST) * at // max(len(finds) - 1, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(_SEARCHES))
    parser.add_argument("--deals", type=int, help="how many to search")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    spec, (search, usual) = GAMES[arguments.game], _SEARCHES[arguments.game]
    seeds = (f"puzzles {arguments.seed} {deal}" for deal in range(arguments.deals or usual))
    deals = [list(search(spec, Random(seed))) for seed in seeds]
    book = list(_rated(_chosen(deals, list(spec.puzzles.THEMES))))
    book_path(spec).write_bytes(gzip.compress("\n".join(map(as_line, book)).encode(), mtime=0))
    print("found:", dict(Counter(find.puzzle.theme for finds in deals for find in finds)))
    print(f"chose {len(book)}:", dict(Counter(puzzle.theme for puzzle in book)))


if __name__ == "__main__":
    main()
