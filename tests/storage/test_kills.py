import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from golfcards.progress.referee import Referee
from golfcards.storage import files
from golfcards.storage.players import Roster
from golfcards.storage.result import record_of
from golfcards.storage.store import Store
from tests.storage.helpers import opened, play
from tests.storage.player import GAME, PLAYERS

KILLS = int(os.environ.get("GOLFCARDS_KILLS", "15"))


def killed(folder, lines, seconds):
    """The reports of a process that is killed this long after so many of them."""
    command = [sys.executable, "-m", "tests.storage.player", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as child:
        seen = [child.stdout.readline() for _ in range(1 + lines)]
        time.sleep(seconds)
        assert child.poll() is None
        child.kill()
        return [line.split() for line in [*seen[1:], *child.stdout] if line.endswith("\n")]


def each_players_matches(store):
    """It switches to each, as they would."""
    found = {}
    for player in PLAYERS:
        assert Referee(store).change_roster(Roster(PLAYERS, player.id))
        found[player.id] = store.saves.matches
    return found


def test_a_kill_during_play_or_a_switch_of_players_loses_nothing(tmp_path):
    rng, finished, last = random.Random(1), set(), {}
    for _ in range(KILLS - KILLS // 4):
        reports = killed(tmp_path, rng.randint(1, 60), rng.uniform(0, 0.05))
        finished |= {(player, match) for player, match, _, over in reports if over == "1"}
        last |= {player: (match, int(cursor), over == "1") for player, match, cursor, over in reports}
        with opened(tmp_path) as store:
            saves, results = each_players_matches(store), store.history.results()
            assert store.take_notices() == []
        for player, (match, cursor, over) in last.items():
            game = saves[player].get(GAME)
            if game and game.details.id == match:
                assert game.cursor - cursor in (0, 1)
            else:  # between two matches
                assert over and (game is None or game.cursor == 0)
            if game:  # The kill may have come between the save and its report.
                last[player] = game.details.id, game.cursor, game.seat_to_move is None
                finished |= {(player, game.details.id)} if game.seat_to_move is None else set()
        counted = [(each.id, result.id) for each in PLAYERS for result in record_of(each.id, results)]
        assert len(counted) == len(set(counted)) == len(results)
        assert finished <= set(counted), "A result was lost."
        assert set(counted) <= finished | {(player, report[0]) for player, report in last.items()}
        assert not any(each.abandoned for each in results)
    assert {player for player, _ in finished} == {each.id for each in PLAYERS}


def test_a_kill_while_an_old_folder_is_taken_over_loses_nothing(tmp_path):
    def old_copy(name):
        return shutil.copytree(Path(__file__).parents[1] / "samples" / "format-1", tmp_path / str(name))

    def whole(folder):
        with opened(folder) as store:
            saves = each_players_matches(store)[PLAYERS[0].id]
            assert store.take_notices() == []
            old = [each.id for each in record_of(PLAYERS[0].id, store.results.all()) if each.game != GAME]
            return old, {slot: game.moves for slot, game in saves.items() if slot != GAME}

    started, rng = time.perf_counter(), random.Random(1)
    expected = whole(old_copy("untouched"))
    about_as_long = time.perf_counter() - started
    for number in range(KILLS // 4):
        killed(old_copy(number), 0, rng.uniform(0, about_as_long))
        assert whole(tmp_path / str(number)) == expected
    assert all(expected)


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("calls", range(14))
def test_a_stop_before_each_step_of_the_last_move_and_the_next_match(tmp_path, monkeypatch, calls):
    with opened(tmp_path / "trial") as store:
        *_, last = line = play(store, holes=1).game.moves
    store = Store(tmp_path)
    session, left = play(store, moves=len(line) - 1, holes=1), iter(range(calls))

    def failing(real):
        def call(*arguments, **keywords):
            if next(left, None) is None:
                raise PowerCut
            return real(*arguments, **keywords)

        return call

    with monkeypatch.context() as patch, pytest.raises(PowerCut):
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, failing(getattr(os, name)))
        session.play(session.game.spec.parse_move(last))
        play(store, deal=3)
    store.instance.release()

    with opened(tmp_path) as store:
        game = store.saves.matches.get("solitaire")
        assert store.take_notices() == []
        if game and game.details.id == session.game.details.id and game.seat_to_move is not None:
            assert game.moves == line[:-1]
            game.play(last)
            Referee(store).save(game)
        assert [each.id for each in store.history.results()] == [session.game.details.id]


def test_data_reaches_the_disk_before_it_takes_the_name(tmp_path, monkeypatch):
    steps, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda _: steps.append("sync"))
    monkeypatch.setattr(os, "replace", lambda *paths: (steps.append("rename"), replace(*paths)))
    files.write_atomically(tmp_path / "file", b"data")
    assert steps[:2] == ["sync", "rename"]
