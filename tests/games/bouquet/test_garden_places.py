"""Where the garden's trees lie: they fill the room, keep apart, stay put, and depend on the moves alone."""

import random
from functools import cache
from itertools import pairwise
from statistics import fmean, median

import pytest
from pygame import Rect

from golfcards import bot, new_game
from golfcards.games.bouquet.rules.moves import Join, Place, Split
from golfcards.games.bouquet.rules.table import step, tree_of
from golfcards.games.bouquet.scene.arranging import Arranger
from golfcards.games.bouquet.scene.camera import LARGEST, SMALLEST, Camera, Room
from golfcards.games.bouquet.scene.grid import LINK
from golfcards.games.bouquet.scene.packing import make_room, set_down, touches
from golfcards.games.bouquet.scene.plot import Plot
from tests.games.bouquet.tables import table
from tools.benchmarks import garden as benchmark

CORNERS = Rect(0, 0, 200, 100), Rect(1000, 0, 200, 100)
ROOM = Room(Rect(0, 0, 1200, 500), CORNERS, 1)


@cache
def random_game(deal):
    game, rng, moves = new_game("bouquet", deal=deal), random.Random(deal), []
    while game.seat_to_move is not None:
        moves.append(rng.choice(game.legal_moves()))
        game.play(moves[-1])
    return list(benchmark.views_of(deal, moves))


def shown(views, window="1280x720"):
    """Yields the plot after each of these views, as the scene lays them out."""
    plot = Plot()
    for view in views:
        plot.plan(benchmark.room_in(window, view), view, follows_a_move=True)
        yield plot


def rects(plot):
    return {card: plot.rect(card) for card in plot.cells}


@pytest.mark.parametrize("window", ["1280x720", "800x600", "801x1400"])
@pytest.mark.parametrize("deal", [1, 2])
def test_trees_keep_their_shapes_and_keep_apart_in_the_room(deal, window):
    views = random_game(deal)
    for view, plot in zip(views, shown(views, window), strict=True):
        room, camera = benchmark.room_in(window, view), plot.camera
        assert all(
            plot.rect(card) == plot.spot_rect(each, at) for each in view.trees for card, at in each.placed
        )
        assert not benchmark.touch(plot, view)
        if plot.cells and camera.width > round(SMALLEST * room.scale):
            assert room.area.inflate(2, 2).contains(camera.extent)
            assert all(camera.patch(cell).collidelist(room.corners) < 0 for cell in plot.cells.values())
            assert benchmark.share_of_largest(camera.width, plot.cells, room) > 0.85


def test_cards_are_large_and_few_moves_shift_trees():
    tally = benchmark.Tally()
    for deal, moves in benchmark.games("medium", range(1, 5), None).items():
        tally.watch(list(benchmark.views_of(deal, moves)), "1280x720")
    assert median(tally.widths) >= 80 and fmean(tally.shifted) < 0.05


def test_the_same_moves_give_the_same_garden_however_one_came_to_it():
    views = random_game(3)
    in_play = [rects(plot) for plot in shown(views)]
    order = random.Random(0).sample(range(len(views)), 25)
    assert [rects(plot) for plot in shown([views[at] for at in order])] == [in_play[at] for at in order]
    assert rects(next(shown(views[40:]))) == in_play[40]
    small, wide = (next(shown(views[40:], window)).cells for window in ("800x600", "2400x600"))
    assert small == wide


def test_every_seat_sees_the_same_garden():
    game = new_game("bouquet", deal=4)
    while not (game.view(0).trees and any("drop" in str(each.move) for each in game.view(0).history)):
        game.play(bot("bouquet", "medium").choose(game.view(game.seat_to_move)))
    first, *others = (Arranger().arrange(game.view(seat)).cells for seat in range(3))
    assert first and others == [first, first]


def test_a_tree_that_is_added_to_or_cut_stays_unless_all_are_gathered():
    moves = stayed = 0
    for views in map(random_game, (1, 2, 3)):
        arranger = Arranger()
        for before, view in pairwise(views):
            old, new, event = arranger.arrange(before).cells, arranger.arrange(view).cells, view.history[-1]
            if isinstance(event.move, Split):
                parts = [tree_of(view.trees, card).spots for card in event.links[0]]
                moved = {card for card in old if new[card] != old[card]}
                assert any(moved == set(part) and len(part) == min(map(len, parts)) for part in parts)
            elif isinstance(event.move, Place | Join) and not event.flowers:
                moves += 1
                stayed += new[event.move.onto] == old[event.move.onto]
    assert stayed > 0.9 * moves


def test_a_growing_tree_pushes_its_neighbour_straight_away_and_no_other():
    grown, beside, far = {"a": (0, 0), "b": (2, 2)}, {"c": (6, 2)}, {"d": (-14, 0)}
    assert touches(grown, [beside])
    pushed, still = make_room(grown, [beside, far])
    assert still == far and pushed["c"][1] == 2 and not touches(grown, [pushed])


def test_a_cut_off_card_goes_beside_its_tree_since_the_room_is_wide():
    tree = {"a": (0, 0), "b": (2, 2), "c": (0, 4)}
    x, y = set_down({"d": (2, 6)}, [tree])["d"]
    assert x > 6 and 0 <= y <= 4


@pytest.mark.parametrize("side", [-1, 1])
def test_a_cut_off_card_keeps_to_its_own_side(side):
    tree = {"a": (0, 0), "b": (0, 4), "c": (-2 * side, 2)}
    assert set_down({"d": (2 * side, 6)}, [tree], parent=tree)["d"][0] * side > 0


def test_a_tree_that_is_joined_to_pick_a_flower_first_docks_whole():
    game, plot = table("9H . 8S / . 7H / 6C", "4D / . 3D", hand="QS"), Plot()
    plot.plan(ROOM, game.view(0))
    flower = plot.rect("7H")
    game.play("join 4D se 7H")
    plot.plan(ROOM, game.view(0), follows_a_move=True)
    assert list(plot.docked) == ["3D"] and plot.docked["3D"].colliderect(plot.picked["4D"])
    assert plot.picked["7H"] == flower


def test_a_position_with_no_history_is_arranged_and_then_stays_put():
    game, arranger = table("9H . 8S / . 7H", "KC", hand="2D QS"), Arranger()
    before = arranger.arrange(game.view(0)).cells
    game.play("place 2D se 7H")
    assert arranger.arrange(game.view(0)).cells == before | {
        "2D": (before["7H"][0] + LINK, before["7H"][1] + LINK)
    }


def test_the_view_takes_in_the_place_that_a_hint_points_at():
    view, plot = table("KH / . 9H / . . 8S / . . . 7S", hand="AH").view(0), Plot()
    for hints in ((), (Place("AH", "nw", "KH"),)):
        plot.plan(ROOM, view, shown=hints)
        assert ROOM.area.contains(plot.spot_rect(view.trees[0], (-1, -1))) == bool(hints)


def test_a_picked_flower_is_found_where_it_lay():
    views = next(each for each in map(random_game, range(1, 9)) if any(e.flowers for e in each[-1].history))
    at = next(at for at, view in enumerate(views) if view.history[-1].flowers)
    plots, event = shown(views[at - 1 : at + 1]), views[at].history[-1]
    before, picked = rects(next(plots)), next(plots).picked
    assert set(picked) == {*event.flowers, *event.leaves}
    assert picked[event.move.onto] == before[event.move.onto]


def test_every_free_corner_is_marked_on_its_own_card_and_found_by_a_near_click():
    view = max(random_game(2), key=lambda each: len(each.trees))
    plot = next(shown([view]))
    assert len(view.trees) > 3
    for tree in view.trees:
        for spot, (corner, card) in tree.free.items():
            assert step(tree.spots[card], corner) == spot
            for shoot in plot.shoots(tree, spot):
                touched = [each for each in plot.cells if plot.rect(each).colliderect(shoot)]
                assert len(touched) == 1 and touched[0] in dict(tree.touching(spot))
                assert plot.free_spot_near(shoot.center, view.trees) == (tree, spot)


def test_the_view_pans_only_below_the_smallest_size_and_a_zoom_lasts_until_fit():
    camera = Camera()
    camera.frame([(0, 0)], ROOM)
    assert camera.width == LARGEST and not camera.pan((0, 50))
    camera.zoom(-3, (600, 250))
    zoomed = camera.width
    camera.frame([(0, 0), (2, 2)], ROOM)
    assert camera.width == zoomed < LARGEST
    camera.fit()
    camera.frame([(0, 0), (2, 2)], ROOM)
    assert camera.width == LARGEST
    camera.frame([(0, 0), (0, 60)], ROOM)
    assert camera.width == SMALLEST and camera.view.top == 100
    assert camera.reveal([camera.rect((0, 60))]) and camera.view.contains(camera.rect((0, 60)))


def test_the_benchmark_plays_a_game_only_once(tmp_path, monkeypatch):
    played = benchmark.games("easy", range(1, 2), tmp_path / "games.json")
    monkeypatch.delattr(benchmark, "play")
    assert benchmark.games("easy", range(1, 2), tmp_path / "games.json") == played
