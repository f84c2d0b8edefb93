"""Has bots play Solitaire deals, and compares the coach's charge for each move with its exact cost.

It needs a C compiler, a processor with AVX-512, and several GB of memory.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from golfcards import bot, new_game
from golfcards.arena.intervals import mean_of
from golfcards.core.coaching import Grade
from golfcards.core.deals import pysol_deck
from golfcards.games.coach import assess
from golfcards.games.solitaire import SPEC, coach
from golfcards.games.solitaire.rules import View
from tools.benchmarks.exact_prices.solving import SolvedDeal

assert SPEC.scale
_SLIP, _MISTAKE, _ = SPEC.scale.thresholds
HARMLESS = 0.1  # strokes
ENDING = 6  # stock cards
SOLVER_ERROR = 0.02  # strokes, in the difference of two prices


class Priced(NamedTuple):
    """One choice that a bot made: what the coach charged for it, and what it really cost."""

    charged: float
    has_remark: bool
    cost: float
    best_cost: float  # of the move that the coach holds best
    stock: int
    seconds: float  # of the coach's time


def play(deal: int, level: str, solved: SolvedDeal) -> list[Priced]:
    """Plays one hole at this level, and prices every move for which there was a choice."""
    game, player, choices = new_game(SPEC.name, deal=deal, holes=1), bot(SPEC.name, level), []
    while game.seat_to_move is not None:
        view = game.view(0)
        assert isinstance(view, View)
        move = player.decide(view)
        if len(exact := solved.prices(view)) > 1:
            started, prices = time.process_time(), coach.prices(view)
            charged, least = prices.loss((move,)), min(exact.values())
            costs = exact[move] - least, exact[prices.best[0]] - least
            seconds = time.process_time() - started
            has_remark = charged >= _SLIP and assess(view, (move,)).grade >= Grade.SLIP
            choices.append(Priced(charged, has_remark, *costs, view.stock, seconds))
        game.play(str(move))
    return choices


def _share(title: str, hits: Sequence[bool]) -> None:
    print(f"{title}: {sum(hits)} of {len(hits)} ({sum(hits) / max(len(hits), 1):.1%})")


def report(holes_by_level: dict[str, list[list[Priced]]]) -> None:
    holes = [hole for each in holes_by_level.values() for hole in each]
    moves = [move for hole in holes for move in hole]
    _share("Blamed, but harmless", [each.cost < HARMLESS for each in moves if each.has_remark])
    _share("Mistakes with no remark", [not each.has_remark for each in moves if each.cost >= _MISTAKE])
    endings = [each for each in moves if each.stock <= ENDING]
    _share("Wrong in an ending", [abs(each.charged - each.cost) > SOLVER_ERROR for each in endings])
    _share("Best moves that are slips", [each.best_cost >= _SLIP for each in moves])
    seconds = [each.seconds for each in moves]
    print(f"Thinking: {sum(seconds) / len(holes):.1f} s a hole, {max(seconds):.1f} s for a move at worst")
    print("level | cost a hole | charged")
    for level, played in holes_by_level.items():
        cost = mean_of([sum(move.cost for move in hole) for hole in played])
        charged = mean_of([sum(move.charged for move in hole) for hole in played])
        print(f"{level} | {cost.mean:.2f} ({cost.low:.2f} to {cost.high:.2f}) | {charged.mean:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where solved deals are kept, at 19 MB each")
    parser.add_argument("levels", nargs="+")
    parser.add_argument("--deal", type=int, default=1, help="the first deal")
    parser.add_argument("--deals", type=int, default=50)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    holes: dict[str, list[list[Priced]]] = {level: [] for level in arguments.levels}
    for deal in range(arguments.deal, arguments.deal + arguments.deals):
        solved = SolvedDeal(pysol_deck(deal), arguments.folder.resolve())
        for level, played in holes.items():
            played.append(play(deal, level, solved))
    report(holes)


if __name__ == "__main__":
    main()
