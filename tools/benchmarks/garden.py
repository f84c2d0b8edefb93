"""Measures how large Bouquet's cards are on the screen during play, and how still its trees keep.

python -m tools.benchmarks.garden

Three bots of a level play deals 1 to N, and the garden is laid out after each move. A move *shifts* trees if
two of them lie differently among each other afterwards. Only a tree that the move itself carries may move:
the one that is joined to another, and all but the largest part of one that is cut or picked from.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from pathlib import Path
from statistics import fmean, median, quantiles
from time import process_time

from pygame import Rect
from tqdm import tqdm

from golfcards import new_game
from golfcards.app.screens.tables.match import MatchTable
from golfcards.app.screens.tables.table import between_bars
from golfcards.core.cards import Card
from golfcards.games.bouquet.bots import POLICIES
from golfcards.games.bouquet.rules.moves import Join
from golfcards.games.bouquet.rules.view import View
from golfcards.games.bouquet.scene.areas import FLOWER_ROW, divide
from golfcards.games.bouquet.scene.arranging import afresh
from golfcards.games.bouquet.scene.camera import Room
from golfcards.games.bouquet.scene.grid import Cells
from golfcards.games.bouquet.scene.plot import Plot
from golfcards.table.paint import theme

_WINDOWS = ("1280x720", "800x600")
_LARGE_ENOUGH = 96  # units, which are 110 pixels at 1280×720


def room_in(window: str, view: View) -> Room:
    """The garden's room in a window of this size, as the first seat sees it."""
    width, height = map(int, window.split("x"))
    scale = theme.scale_for((width, height), 1)
    table = between_bars(Rect(0, 0, width, height), lambda units: round(units * scale), MatchTable.bar_units)
    pickers = {event.seat for event in view.history if event.flowers}
    return divide(table, scale, (FLOWER_ROW * (1 in pickers), FLOWER_ROW * (2 in pickers))).garden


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


def staying(before: View, after: View) -> list[Card]:
    """A card of each tree that the last move does not carry."""
    move, cards = after.history[-1].move, []
    for tree in before.trees:
        parts = [each for each in after.trees if not each.spots.keys().isdisjoint(tree.spots)]
        is_carried = isinstance(move, Join) and move.card in tree.spots
        sizes = sorted((len(each.spots) for each in parts), reverse=True)
        # Of two parts of one size, either may stay.
        if parts and not is_carried and sizes.count(sizes[0]) == 1:
            largest = max(parts, key=lambda each: len(each.spots))
            cards.append(next(card for card in largest.spots if card in tree.spots))
    return cards


def shifts(cards: Sequence[Card], old: Cells, new: Cells) -> bool:
    return len({(new[card][0] - old[card][0], new[card][1] - old[card][1]) for card in cards}) > 1


def touch(plot: Plot, view: View) -> bool:
    """Whether any two trees touch on the screen, with their patches and the marks of every free corner."""
    rects = [
        [plot.camera.patch(plot.cells[card]) for card in tree.spots]
        + [rect for spot in tree.free for rect in (plot.place_rect(tree, spot), *plot.shoots(tree, spot))]
        for tree in view.trees
    ]
    return any(rect.collidelist(other) >= 0 for one, other in combinations(rects, 2) for rect in one)


def share_of_largest(width: int, cells: Cells, room: Room) -> float:
    """This card width as a share of the largest at which these cells would fit, tried pixel by pixel."""
    wider = range(round(_LARGE_ENOUGH * room.scale), width, -1)
    return width / next(
        (each for each in wider if room.origin_to_fit(cells.values(), each) is not None), width
    )


@dataclass
class Tally:
    """What was measured of the garden's layouts. Each list has an entry for each move that leaves a tree."""

    shifted: list[bool] = field(default_factory=list)
    touching: list[bool] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)
    shares: list[float] = field(default_factory=list)
    shares_if_packed: list[float] = field(default_factory=list)  # were the trees packed anew
    hidden: list[bool] = field(default_factory=list)  # a card lies partly or wholly out of view
    seconds: list[float] = field(default_factory=list)

    def watch(self, views: Sequence[View], window: str) -> None:
        """Lays out one game move by move, and adds what it measures to the tally."""
        plot = Plot()
        plot.plan(room_in(window, views[0]), views[0])
        for before, view in pairwise(views):
            old, room, start = plot.cells, room_in(window, view), process_time()
            plot.plan(room, view, follows_a_move=True)
            if view.trees:
                width = plot.camera.width
                self.seconds.append(process_time() - start)
                self.shifted.append(shifts(staying(before, view), old, plot.cells))
                self.touching.append(touch(plot, view))
                self.widths.append(width)
                self.shares.append(share_of_largest(width, plot.cells, room))
                self.shares_if_packed.append(share_of_largest(width, afresh(view.trees).cells, room))
                self.hidden.append(not all(plot.camera.view.contains(plot.rect(card)) for card in plot.cells))

    def __str__(self) -> str:
        return (
            f"{len(self.shifted)} moves; {fmean(self.shifted):.1%} shift trees; "
            f"{sum(self.touching)} leave two touching; "
            f"cards are {median(self.widths):.0f} px wide at the median, "
            f"{quantiles(self.widths, n=10)[0]:.0f} at the lowest tenth, "
            f"and at least {min(self.shares):.0%} of what would fit "
            f"({fmean(each < 0.85 for each in self.shares_if_packed):.1%} are under 85% of "
            f"what a new packing gives); {fmean(self.hidden):.1%} leave a card out of view; "
            f"a plan takes {fmean(self.seconds) * 1000:.1f} ms, at most {max(self.seconds) * 1000:.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how large and how still Bouquet's garden is.")
    parser.add_argument("--levels", nargs="+", choices=POLICIES, default=list("12345678"))
    parser.add_argument("--windows", nargs="+", default=_WINDOWS, metavar="WxH")
    parser.add_argument("--games", type=int, default=30, help="for each level")
    parser.add_argument("--deal", type=int, default=1, help="the first deal")
    parser.add_argument("--cache", type=Path, help="a JSON file that keeps the games' moves for the next run")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    deals = range(arguments.deal, arguments.deal + arguments.games)
    widths: dict[str, list[int]] = {window: [] for window in arguments.windows}
    for level in arguments.levels:
        played = [list(views_of(*each)) for each in games(level, deals, arguments.cache).items()]
        for window in arguments.windows:
            tally = Tally()
            for views in played:
                tally.watch(views, window)
            print(f"level {level}, {window}: {tally}", flush=True)
            widths[window] += tally.widths
    for window, all_levels in widths.items():
        print(f"these levels together, {window}: cards are {median(all_levels):.0f} px wide at the median")


if __name__ == "__main__":
    main()
