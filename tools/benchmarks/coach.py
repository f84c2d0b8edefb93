"""Checks the coach: compares its estimate of what a bot's mistakes cost with the strokes really lost.

python -m tools.benchmarks.coach GAME 8 5 1

The numbers are the levels of the bots. Losses are measured against the first.
"""

import argparse
import json
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from golfcards import bot, loss, new_game
from golfcards.arena.intervals import mean_of
from golfcards.games import GAMES

CARELESS = "careless"  # level 5, but for some moves at random
_RANDOM_SHARE = 0.15


class Played(NamedTuple):
    """How the first seat did in one match, as means over its holes."""

    result: float  # strokes, or how far behind the others' mean
    charged: float


def play(name: str, player: str, others: str, deal: int, options: dict[str, Any]) -> Played:
    """Plays one match with the bot `player` in the first seat, and returns how that seat did.

    The result includes the coach's estimate of what that seat's moves cost it.
    """
    game, rng, charged = new_game(name, deal=deal, **options), Random(deal), 0.0
    own, rival = bot(name, "5" if player == CARELESS else player), bot(name, others)
    while (seat := game.seat_to_move) is not None:
        view = game.view(seat)
        move = (rival if seat else own).choose(view)
        if seat == 0:
            if player == CARELESS and rng.random() < _RANDOM_SHARE:
                move = rng.choice(view.legal_moves())
            charged += loss(view, move)
        game.play(move)
    total, *rest = (each if game.spec.lowest_wins else -each for each in game.scores())
    holes = len(game.position.finished)
    return Played((total - (fmean(rest) if rest else 0)) / holes, charged / holes)


def _with_interval(values: list[float]) -> str:
    estimate = mean_of(values)
    return f"{estimate.mean:.2f} ({estimate.low:.2f} to {estimate.high:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description="Sets the coach's charges beside the results.")
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("players", nargs="+", help=f"levels, or {CARELESS}; the first is the yardstick")
    parser.add_argument("--others", default="8", help="the level in the other seats")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--deal", type=int, default=1, help="the first deal")
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON; one hole by default")
    arguments = parser.parse_args()
    options = {"holes": 1, **arguments.options}
    deals = [arguments.deal + at * options["holes"] for at in range(arguments.matches)]
    yardstick: list[Played] = []
    print("player | result | dropped | charged")
    for player in arguments.players:
        played = [play(arguments.game, player, arguments.others, deal, options) for deal in deals]
        yardstick = yardstick or played
        dropped = [own.result - best.result for own, best in zip(played, yardstick, strict=True)]
        columns = [each.result for each in played], dropped, [each.charged for each in played]
        print(" | ".join([player, *map(_with_interval, columns)]), flush=True)


if __name__ == "__main__":
    main()
