import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from golfcards.storage import files
from golfcards.storage.store import Store
from tests.storage.helpers import opened, play

KILLS = int(os.environ.get("GOLFCARDS_KILLS", "15"))


def test_a_kill_at_any_moment_loses_nothing(tmp_path):
    rng, finished = random.Random(1), set()
    for _ in range(KILLS):
        command = [sys.executable, "-m", "tests.storage.player", str(tmp_path)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
        ) as child:
            seen = [child.stdout.readline() for _ in range(rng.randint(1, 40))]
            time.sleep(rng.uniform(0, 0.05))
            child.kill()
            reports = [line.split() for line in [*seen, *child.stdout] if line.endswith("\n")]
        finished |= {match for match, _, over in reports if over == "1"}
        match, cursor, over = reports[-1]
        with opened(tmp_path) as store:
            results, game = store.history.results(), store.matches.get("solitaire")
            assert store.take_notices() == []
        ids = [each.id for each in results]
        assert len(ids) == len(set(ids))
        if game and game.seat_to_move is None:  # The kill may have come between the save and its report.
            finished.add(game.details.id)
        assert finished <= set(ids), "A result was lost."
        assert set(ids) <= finished | {match}
        assert not any(each.abandoned for each in results)
        if game and game.details.id == match:
            assert game.cursor - int(cursor) in (0, 1)
        else:  # between two matches
            assert over == "1" and (game is None or game.cursor == 0)
    assert finished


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
        game = store.matches.get("solitaire")
        assert store.take_notices() == []
        if game and game.details.id == session.game.details.id and game.seat_to_move is not None:
            assert game.moves == line[:-1]
            game.play(last)
            store.save(game)
        assert [each.id for each in store.history.results()] == [session.game.details.id]


def test_data_reaches_the_disk_before_it_takes_the_name(tmp_path, monkeypatch):
    steps, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda _: steps.append("sync"))
    monkeypatch.setattr(os, "replace", lambda *paths: (steps.append("rename"), replace(*paths)))
    files.write_atomically(tmp_path / "file", b"data")
    assert steps[:2] == ["sync", "rename"]
