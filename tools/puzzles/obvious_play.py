"""Prints how many puzzles of each grade level 2 solves, out of every second one in each book."""

from collections import Counter

from golfcards.app.screens.tables.book_puzzle import grade_of
from golfcards.core.puzzles import BookPuzzle
from golfcards.games import GAMES
from golfcards.games.bot import Bot
from golfcards.session.puzzle_book import book_of, set_up


def _solves(name: str, puzzle: BookPuzzle) -> bool:
    game, task = set_up(GAMES[name], puzzle)
    hole, seat, bot = game.position.hole, game.seat_to_move or 0, Bot(name, "2")
    while True:
        reply = task.reply(hole, (bot.decide(hole.view(seat, 0, game.position.totals[0])),))
        if reply.is_solved or reply.why_not:
            return reply.is_solved
        hole = reply.holes[0]


def main() -> None:
    for name in GAMES:
        solved: Counter[str] = Counter()
        for puzzle in book_of(name)[::2]:
            solved[str(grade_of(puzzle.rating))] += _solves(name, puzzle)
        print(name, dict(solved))


if __name__ == "__main__":
    main()
