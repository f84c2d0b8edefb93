"""Where the garden's trees lie: they stay put, read as separate trees, and return to where they were."""

import random
from functools import cache
from itertools import combinations, pairwise

import pytest
from pygame import Rect

from golfcards import new_game
from golfcards.games.bouquet.rules.moves import Join, Split
from golfcards.games.bouquet.rules.table import Tree, step
from golfcards.games.bouquet.scene.camera import SMALLEST
from golfcards.games.bouquet.scene.plot import Plot
from golfcards.table.paint.painter import Painter
from tools.benchmarks import garden as benchmark

WIDE, SMALL = Rect(20, 90, 1200, 450), Rect(8, 60, 610, 410)
NAMES = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]


@cache
def random_game(deal, seed=0):
    game, rng, moves = new_game("bouquet", deal=deal), random.Random(seed), []
    while game.seat_to_move is not None:
        moves.append(rng.choice(game.legal_moves()))
        game.play(moves[-1])
    return list(benchmark.views_of(deal, moves))


class Watcher:
    """Shows views to a plot, as the scene does."""

    def __init__(self, area=WIDE):
        self.plot, self.area, self.before = Plot(Painter()), area, None

    def show(self, view):
        events = view.history[len(self.before.history) :] if self.before else ()
        self.plot.plan(self.area, view.trees, self.before, events, len(view.history))
        self.before = view
        return self.rects()

    def lay(self, trees, moment):
        self.plot.plan(self.area, trees, None, (), moment)
        return self.rects()

    def rects(self):
        return {card: self.plot.rect(card) for card in self.plot.cells}


def tree(*spots, first=0):
    return Tree(tuple(zip(NAMES[first:], spots, strict=False)))


def column(height):
    return tree(*((row % 2, row) for row in range(height)))


def assert_reads(plot, trees):
    assert set(plot.cells) == {card for each in trees for card in each.spots}
    assert all(plot.rect(card) == plot.spot_rect(each, at) for each in trees for card, at in each.placed)
    places = [plot.spot_rect(each, spot).center for each in trees for spot in (*each.at, *each.free)]
    assert len(places) == len(set(places))
    assert all(plot.camera.extent.collidepoint(place) for place in places)
    assert plot.camera.width == SMALLEST or plot.camera.view.contains(plot.camera.extent)
    for one, other in combinations(trees, 2):
        assert all(plot.rect(card).collidelist(list(map(plot.rect, other.spots))) < 0 for card in one.spots)


@pytest.mark.parametrize("area", [WIDE, SMALL, Rect(0, 0, 90, 60)])
@pytest.mark.parametrize("deal", [1, 2, 3])
def test_trees_keep_apart_and_cards_never_grow_by_themselves(deal, area):
    watcher, widths = Watcher(area), []
    for view in random_game(deal):
        assert watcher.show(view) == watcher.show(view)
        assert_reads(watcher.plot, view.trees)
        widths.append(watcher.plot.camera.width)
    assert widths == sorted(widths, reverse=True)
    assert widths[-1] >= SMALLEST


def test_few_moves_shift_a_tree_that_they_did_not_touch():
    tally = benchmark.Tally()
    for deal in range(1, 4):
        views = list(benchmark.views_of(deal, benchmark.play("medium", deal)))
        tally.watch(views, *benchmark.garden_in("1280x720"))
    assert sum(tally.shifted) < 0.05 * len(tally.shifted)
    assert not any(tally.hidden)


def test_a_cut_moves_only_the_smaller_part_and_a_join_its_own_tree():
    cuts = joins = 0
    for deal in range(1, 5):
        watcher, views = Watcher(Rect(0, 0, 2400, 1600)), random_game(deal)
        watcher.show(views[0])
        for before, view in pairwise(views[:12]):
            old, new, event = watcher.rects(), watcher.show(view), view.history[-1]
            moved = {card for card in old if card in new and old[card] != new[card]}
            if isinstance(event.move, Split):
                parts = [set(each.spots) for each in view.trees if each not in before.trees]
                assert moved in parts
                assert len(moved) == min(map(len, parts))
                cuts += 1
            elif isinstance(event.move, Join) and len(before.trees) == 2 and not event.flowers:
                assert event.move.onto not in moved
                joins += 1
    assert cuts
    assert joins


def test_the_parts_of_a_cut_end_up_close_together():
    watcher = Watcher()
    watcher.lay([tree((0, 0), (1, 1))], 5)
    watcher.lay([tree((0, 0)), tree((0, 0), first=1)], 6)
    (x, y), (other_x, other_y) = watcher.plot.cells.values()
    assert 2 <= max(abs(x - other_x), abs(y - other_y)) <= 3


def test_going_back_and_forth_puts_trees_and_camera_back():
    watcher, views = Watcher(SMALL), random_game(1)
    seen = [watcher.show(view) for view in views]
    watcher.plot.camera.zoom(4, SMALL.center)
    watcher.plot.camera.pan((70, 70))
    seen[-1] = watcher.rects()
    for at in (3, 4, 5, -1, 30, 0, -2, -1):
        assert watcher.show(views[at]) == seen[at]
    assert watcher.plot.camera.by_hand


def test_another_course_after_an_undo_goes_on_from_where_the_trees_lay():
    watcher, fresh = Watcher(), Watcher()
    for view in random_game(1):
        watcher.show(view)
    for view in random_game(1, seed=1):
        assert watcher.show(view) == fresh.show(view)


def test_a_resumed_garden_is_as_it_was_after_a_look_at_the_past():
    watcher, views = Watcher(), random_game(2)
    present = watcher.show(views[40])
    for at in (10, 11, 12, 0, 1, 38, 39):
        watcher.show(views[at])
        assert_reads(watcher.plot, views[at].trees)
    assert watcher.show(views[40]) == present


def test_a_resize_and_back_changes_nothing():
    watcher, views = Watcher(), random_game(3)[:40]
    seen = [watcher.show(view) for view in views]
    for at in (-1, 20):
        watcher.area = SMALL
        watcher.show(views[at])
        assert_reads(watcher.plot, views[at].trees)
        watcher.area = WIDE
        assert watcher.show(views[at]) == seen[at]


def test_a_picked_flower_is_found_where_it_lay():
    watcher, flowers = Watcher(Rect(0, 0, 2400, 1600)), 0
    for view in benchmark.views_of(1, benchmark.play("easy", 1)):
        old, event, moment = dict(watcher.plot.cells), view.history[-1], len(view.history)
        watcher.show(view)
        assert watcher.plot.where_picked(moment + 1, "AS") is None
        for card in event.flowers:
            last = moment, card, old.get(card) or step(old[event.move.onto], event.move.corner)
            assert watcher.plot.picked[card] == watcher.plot.where_picked(moment, card)
            flowers += 1
    assert flowers
    watcher.plot.camera.zoom(2, (0, 0))
    assert watcher.plot.where_picked(*last[:2]) == watcher.plot.camera.rect(last[2])


@pytest.mark.parametrize("height", [9, 24])
@pytest.mark.parametrize("way", ["tidy", "fit"])
def test_cards_grow_again_only_when_the_player_asks(height, way):
    watcher, small = Watcher(), [tree((0, 0))]
    plot = watcher.plot
    watcher.lay(small, 2)
    first = plot.camera.width
    assert not plot.worth_tidying
    watcher.lay([column(height)], 3)
    assert not plot.worth_tidying
    watcher.lay(small, 4)
    assert plot.camera.width < first
    assert plot.worth_tidying
    (plot.tidy if way == "tidy" else plot.camera.fit)()
    asked = watcher.lay(small, 4)
    assert plot.camera.width == first
    assert not plot.worth_tidying
    watcher.lay([column(height)], 3)
    assert watcher.lay(small, 4) == asked


def test_tidying_a_played_garden_keeps_its_promise():
    watcher, offers = Watcher(SMALL), 0
    for view in random_game(1):
        watcher.show(view)
        if watcher.plot.worth_tidying:
            width, hidden = watcher.plot.camera.width, watcher.plot.camera.extent.height > SMALL.height
            watcher.plot.tidy()
            watcher.show(view)
            assert_reads(watcher.plot, view.trees)
            assert hidden or watcher.plot.camera.width > width
            assert not watcher.plot.worth_tidying
            offers += 1
    assert offers


def test_the_benchmark_plays_a_game_only_once(tmp_path, monkeypatch):
    played = benchmark.games("easy", range(1, 2), tmp_path / "games.json")
    monkeypatch.delattr(benchmark, "play")
    assert benchmark.games("easy", range(1, 2), tmp_path / "games.json") == played
