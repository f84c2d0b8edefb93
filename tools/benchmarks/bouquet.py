"""Counts what three Bouquet bots pick and score, and their odd turns: python -m tools.benchmarks.bouquet"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from tqdm import trange

from golfcards import bot, new_game
from golfcards.arena.intervals import mean_of
from golfcards.games.bouquet.bots import POLICIES
from golfcards.games.bouquet.rules.moves import Join, Split
from golfcards.games.bouquet.rules.play import Hole
from tools.benchmarks.bouquet_oddities import ODDITIES, could_open_with_a_joker, turns_of

FIRST_DEAL = 20_001  # No rule and no weight was chosen on these deals.
_TURNS, _JOKER_OPENINGS = "turns", "openings with a joker in hand"


def play(level: str, deal: int, lively: bool) -> list[Hole]:
    """Plays one deal, and gives each of its positions."""
    game, player = new_game("bouquet", deal=deal, lively=lively), bot("bouquet", level)
    while (seat := game.seat_to_move) is not None:
        game.play(player.choose(game.view(seat)))
    return [position.hole for position in game.positions if isinstance(position.hole, Hole)]


def figures(end: Hole) -> dict[str, float]:
    """Counts what happened in a finished deal."""
    return {
        "flowers in all": sum(len(event.flowers) for event in end.history),
        "points each": fmean(end.scores()),
        "cuts": sum(isinstance(event.move, Split) for event in end.history),
        "joins": sum(isinstance(event.move, Join) for event in end.history),
    }


def odd_turns(holes: Sequence[Hole]) -> dict[str, int]:
    """Counts a deal's turns, and those with each kind of oddity."""
    turns = turns_of(holes)
    counts = {_TURNS: len(turns), _JOKER_OPENINGS: sum(map(could_open_with_a_joker, turns))}
    return counts | {name: sum(map(shows, turns)) for name, shows in ODDITIES.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the flowers, points, cuts, joins and odd turns.")
    parser.add_argument("--lively", action="store_true", help="play with the house rule")
    parser.add_argument("--level", choices=list(POLICIES), default="hard")
    parser.add_argument("--deals", type=int, default=100, help="how many, at least 2")
    parser.add_argument("--deal", type=int, default=FIRST_DEAL, help="the first deal")
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("An interval needs at least 2 deals.")
    samples = defaultdict(list)
    counts: Counter[str] = Counter()
    for deal in trange(arguments.deal, arguments.deal + arguments.deals, disable=None):
        holes = play(arguments.level, deal, arguments.lively)
        counts.update(odd_turns(holes))
        for name, figure in figures(holes[-1]).items():
            samples[name].append(figure)
    print(f"Means of {arguments.deals} deals, with 95% intervals:")
    for name, values in samples.items():
        estimate = mean_of(values)
        print(f"{name:15}{estimate.mean:6.2f} ({estimate.low:.2f} to {estimate.high:.2f})")
    print("In all of them:")
    for name, count in counts.items():
        print(f"{name:30}{count:6}")


if __name__ == "__main__":
    main()
