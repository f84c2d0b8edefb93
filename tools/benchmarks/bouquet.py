"""Counts the flowers, points, cuts and joins of three Bouquet bots: python -m tools.benchmarks.bouquet"""

import argparse
from collections import defaultdict
from statistics import fmean

from tqdm import trange

from golfcards import bot, new_game
from golfcards.arena.intervals import mean_of
from golfcards.games.bouquet.bots import POLICIES
from golfcards.games.bouquet.rules.moves import Join, Split
from golfcards.games.bouquet.rules.view import View

FIRST_DEAL = 20_001  # No rule and no weight was chosen on these deals.


def figures(level: str, deal: int, lively: bool) -> dict[str, float]:
    """Plays one deal, and counts what happened in it."""
    game, player = new_game("bouquet", deal=deal, lively=lively), bot("bouquet", level)
    while (seat := game.seat_to_move) is not None:
        game.play(player.choose(game.view(seat)))
    view = game.view(0)
    assert isinstance(view, View)
    return {
        "flowers in all": sum(len(event.flowers) for event in view.history),
        "points each": fmean(game.scores()),
        "cuts": sum(isinstance(event.move, Split) for event in view.history),
        "joins": sum(isinstance(event.move, Join) for event in view.history),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the flowers, points, cuts and joins of a deal.")
    parser.add_argument("--lively", action="store_true", help="play with the house rule")
    parser.add_argument("--level", choices=list(POLICIES), default="hard")
    parser.add_argument("--deals", type=int, default=100, help="how many, at least 2")
    parser.add_argument("--deal", type=int, default=FIRST_DEAL, help="the first deal")
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("An interval needs at least 2 deals.")
    samples = defaultdict(list)
    for deal in trange(arguments.deal, arguments.deal + arguments.deals, disable=None):
        for name, figure in figures(arguments.level, deal, arguments.lively).items():
            samples[name].append(figure)
    print(f"Means of {arguments.deals} deals, with 95% intervals:")
    for name, values in samples.items():
        estimate = mean_of(values)
        print(f"{name:15}{estimate.mean:6.2f} ({estimate.low:.2f} to {estimate.high:.2f})")


if __name__ == "__main__":
    main()
