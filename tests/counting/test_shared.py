"""A match of several players is every one's to resume, takes nobody's own slot, and counts once."""

import json
import os

import pytest

import golfcards
from golfcards.core.details import owners
from golfcards.storage import files
from golfcards.storage.players import Player, Roster, folder_of
from golfcards.storage.slots import own_path
from tests.counting.helpers import ANN, BO, advanced, listed, refereed, refused, saved
from tools.driver import seated

CY = Player("c0", "Cy", 3)
THREE = Roster((ANN, BO, CY))


def table(*players, deal=2, moves=6):
    game = golfcards.new_game("sixcard", deal=deal, holes=1, players=3)
    return advanced(seated(game, *(each.seat for each in players)), moves)


def home_of(referee, player, roster=THREE):
    """Switches to the player, and gives the ids of their matches, the latest first."""
    assert referee.change_roster(roster._replace(current_id=player.id))
    return [each.details.id for each in referee.store.saves.latest_first()]


def ids(*games):
    return [each.details.id for each in games]


def hosted(folder, host, game, tag=None, time=1):
    """Stores the match as format 2 did, in its host's own slot."""
    path = own_path(folder_of(folder, host.id), "sixcard")
    path = files.tagged(path, tag) if tag else path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(game.record() | {"format": 2}))
    os.utime(path, (time, time))
    (folder / "players.json").write_text(json.dumps(THREE._replace(current_id=CY.id).to_dict()))
    return game


def test_each_group_has_its_own_match_beside_everybodys_own(referee, store):
    home_of(referee, ANN)
    own, with_bo, with_cy = (saved(referee, table(ANN, *others)) for others in ((), (BO,), (CY,)))
    assert ids(*store.saves.latest_first()) == ids(with_cy, with_bo, own)
    assert home_of(referee, BO) == ids(with_bo)
    bos = saved(referee, table(BO))
    assert ids(*store.saves.latest_first()) == ids(bos, with_bo)
    assert home_of(referee, CY) == ids(with_cy)
    assert set(home_of(referee, ANN)) == set(ids(with_cy, with_bo, own))
    assert listed(store) == []


def test_another_player_finishes_it_and_it_counts_once_for_each(referee, store):
    home_of(referee, ANN)
    game = saved(referee, table(ANN, BO))
    home_of(referee, BO, THREE.with_player(ANN._replace(removed=True)))
    (resumed,) = store.saves.latest_first()
    assert resumed.moves == game.moves
    referee.close(saved(referee, advanced(resumed, 999)))
    assert home_of(referee, ANN) == home_of(referee, BO) == []
    assert [owners(each.seats) for each in store.results.all()] == [(ANN.id, BO.id, None)]


@pytest.mark.parametrize("starter", [BO, CY])
def test_only_the_same_group_gives_it_up_whoever_sets_up_the_next(referee, store, starter):
    home_of(referee, ANN)
    old = saved(referee, table(ANN, BO))
    home_of(referee, starter)
    new = saved(referee, table(BO, ANN, deal=3))
    assert (home_of(referee, ANN), listed(store)) == (ids(new), [(old.details.id, True)])


def test_matches_that_format_2_kept_with_their_hosts_reach_everybody(tmp_path):
    anns = hosted(tmp_path, ANN, table(ANN, BO), time=1)
    bos = hosted(tmp_path, BO, table(BO, ANN, deal=3), time=2)
    own = hosted(tmp_path, CY, table(CY, deal=4), time=3)
    beside = hosted(tmp_path, CY, table(CY, BO, deal=5), "format-2", time=4)
    with refereed(tmp_path) as (referee, store):
        assert ids(*store.saves.latest_first()) == ids(beside, own)
        assert home_of(referee, BO) == ids(beside, bos, anns)
        assert home_of(referee, ANN) == ids(bos, anns)
        for game in store.saves.latest_first():
            referee.save(advanced(game, 1))
        assert (len(home_of(referee, BO)), listed(store), store.take_notices()) == (3, [], [])


@pytest.mark.parametrize("step", ["write_atomically", "remove"])
def test_a_move_from_the_host_that_is_cut_short_loses_and_doubles_nothing(tmp_path, step):
    game = hosted(tmp_path, ANN, table(ANN, BO))
    with refused(files, step), refereed(tmp_path):
        pass
    with refereed(tmp_path) as (referee, store):
        assert home_of(referee, ANN) == home_of(referee, BO) == ids(game)
        assert store.saves.latest_first()[0].moves == game.moves


def test_a_damaged_shared_save_goes_on_from_its_previous_copy(tmp_path):
    with refereed(tmp_path) as (referee, store):
        home_of(referee, ANN)
        game = saved(referee, advanced(saved(referee, table(ANN, BO)), 1))
        home_of(referee, BO)
    (tmp_path / "shared/sixcard+b0+first.json").write_text("junk")
    with refereed(tmp_path) as (referee, store):
        assert store.saves.latest_first()[0].moves == game.moves[:-1]
        assert "match was damaged" in str(store.take_notices()[0])
