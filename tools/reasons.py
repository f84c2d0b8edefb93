"""Counts the kinds of reason that the coach gives for a bot's poor moves, and prints a sample of them.

python -m tools.reasons solitaire 1001 1040 --level 2
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from golfcards import bot, new_game
from golfcards.core.coaching import Assessment, Grade
from golfcards.games.coach import assess


def remarks(name: str, deal: int, level: str) -> Iterator[tuple[str, Assessment]]:
    """Each move of the level on one deal that is a slip or worse: where it is, and the coach's assessment."""
    game, player = new_game(name, deal=deal, holes=1), bot(name, level)
    while (seat := game.seat_to_move) is not None:
        view = game.view(seat)
        move = player.decide(view)
        if len(view.moves()) > 1 and (assessment := assess(view, (move,))).grade >= Grade.SLIP:
            yield f"deal {deal}, move {game.cursor + 1}", assessment
        game.play(str(move))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("first", type=int, help="the first deal")
    parser.add_argument("last", type=int, help="the last deal")
    parser.add_argument("--level", default="2")
    parser.add_argument("--sample", type=int, default=15, help="how many remarks to print")
    args = parser.parse_args()
    found = [
        each for deal in range(args.first, args.last + 1) for each in remarks(args.game, deal, args.level)
    ]
    for kind, count in Counter(type(each.reason).__name__ for _, each in found).most_common():
        print(f"{kind:24} {count:5} of {len(found)} {count / len(found):6.1%}")
    for place, each in random.Random(0).sample(found, min(args.sample, len(found))):
        print(f"\n{place}: {each.made} costs {each.loss:.2f} against {each.other_words}\n{each.reason}")


if __name__ == "__main__":
    main()
