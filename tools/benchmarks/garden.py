"""Measures how much Bouquet's trees shift on the screen during play, and how large their cards are.

python -m tools.benchmarks.garden

Bots play deals 1 to N, and the garden (the area with the trees) is laid out after each move. A move counts as
a shift if any card of a tree that the move did not touch ends up in another rectangle on the screen, whether
the tree moved or the camera did.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles
from time import process_time

from pygame import Rect
from tqdm import tqdm

from golfcards import new_game
from golfcards.app.screens.tables.match import MatchTable
from golfcards.app.screens.tables.table import between_bars
from golfcards.games.bouquet.bots import POLICIES
from golfcards.games.bouquet.rules.view import View
from golfcards.games.bouquet.scene.areas import divide
from golfcards.games.bouquet.scene.plot import Plot
from golfcards.table.paint import theme
from golfcards.table.paint.painter import Painter

_WINDOWS = ("1280x720", "800x600")


def garden_in(window: str) -> tuple[Rect, float]:
    """The garden's area and the painter's scale, in a window of this size."""
    width, height = map(int, window.split("x"))
    painter = Painter()
    painter.scale = theme.scale_for((width, height), 1)
    table = between_bars(Rect(0, 0, width, height), painter.px, MatchTable.bar_units)
    return divide(table, painter.px).garden, painter.scale


def play(level: str, deal: int) -> list[str]:
    """Plays a deal among three bots of one level, and returns its moves."""
    game, rng, moves = new_game("bouquet", deal=deal), random.Random(deal), []
    while (seat := game.seat_to_move) is not None:
        moves.append(str(POLICIES[level](game.view(seat), rng)))
        game.play(moves[-1])
    return moves


def games(level: str, deals: range, cache: Path | None) -> dict[int, list[str]]:
    """The moves that bots of this level make in each of these deals.

    Deals found in the `cache` file are read from it. The others are played, and added to the file.
    """
    kept = json.loads(cache.read_text(encoding="utf-8")) if cache and cache.exists() else {}
    played = kept.setdefault(level, {})
    for deal in tqdm([deal for deal in deals if str(deal) not in played], disable=None):
        played[str(deal)] = play(level, deal)
        if cache:
            cache.write_text(json.dumps(kept), encoding="utf-8")
    return {deal: played[str(deal)] for deal in deals}


def views_of(deal: int, moves: Sequence[str]) -> Iterator[View]:
    """Replays a Bouquet deal, and yields the first seat's view at the start and after each move."""
    game = new_game("bouquet", deal=deal)
    for move in (None, *moves):
        if move:
            game.play(move)
        view = game.view(0)
        assert isinstance(view, View)
        yield view


@dataclass
class Tally:
    """What was measured of the garden's layouts. Each list has an entry for each move."""

    shifted: list[bool] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)
    hidden: list[bool] = field(default_factory=list)  # a card lies partly or wholly outside the area
    seconds: list[float] = field(default_factory=list)

    def watch(self, views: Sequence[View], area: Rect, scale: float) -> None:
        """Lays out one game move by move, and adds what it measures to the tally."""
        painter = Painter()
        painter.scale = scale
        plot = Plot(painter)
        plot.plan(area, views[0].trees, None, (), len(views[0].history))
        for before, view in pairwise(views):
            untouched = [card for tree in view.trees if tree in before.trees for card in tree.spots]
            rects = [plot.rect(card) for card in untouched]
            start = process_time()
            plot.plan(area, view.trees, before, view.history[-1:], len(view.history))
            self.seconds.append(process_time() - start)
            self.shifted.append(rects != [plot.rect(card) for card in untouched])
            self.widths.append(plot.camera.width)
            self.hidden.append(not all(area.contains(plot.rect(card)) for card in plot.cells))

    def __str__(self) -> str:
        return (
            f"{len(self.shifted)} moves; {fmean(self.shifted):.1%} shift a tree that they did not touch; "
            f"cards are {median(self.widths):.0f} px wide at the median, "
            f"{quantiles(self.widths, n=10)[0]:.0f} at the lowest tenth; "
            f"{fmean(self.hidden):.1%} leave a card out of view; "
            f"a plan takes {fmean(self.seconds) * 1000:.1f} ms, at most {max(self.seconds) * 1000:.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how still Bouquet's garden keeps.")
    parser.add_argument("--level", choices=POLICIES, default="hard", help="of all three bots")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--deal", type=int, default=1, help="the first deal")
    parser.add_argument("--cache", type=Path, help="a JSON file that keeps the games' moves for the next run")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    deals = range(arguments.deal, arguments.deal + arguments.games)
    tallies = {window: Tally() for window in _WINDOWS}
    for deal, moves in games(arguments.level, deals, arguments.cache).items():
        views = list(views_of(deal, moves))
        for window, tally in tallies.items():
            tally.watch(views, *garden_in(window))
    for window, tally in tallies.items():
        print(f"{window}: {tally}")


if __name__ == "__main__":
    main()
