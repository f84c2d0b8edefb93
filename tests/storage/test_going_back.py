"""The released program of format 1, taken from the git history, on a folder that this version has used."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from golfcards.games import GAMES
from golfcards.progress import stats
from golfcards.progress.referee import Referee
from tests.storage.helpers import contents, opened, play

RELEASE = "677d9c0"
ROOT = Path(__file__).parents[2]
# What a player does with the release: finishes a match, leaves two others unfinished, changes a setting.
WITH_THE_RELEASE = """
import json, sys
from pathlib import Path
from golfcards.session.setup import Setup
from golfcards.storage.store import Store

store, ids = Store(Path(sys.argv[1])), []
for name, moves in ("solitaire", 999), ("solitaire", 3), ("sixcard", 3):
    game = Setup.default(name).with_option("holes", 1).start()
    while game.cursor < moves and game.legal_moves():
        game.play(game.legal_moves()[0])
    store.save(game)
    ids.append(game.details.id)
store.change_settings(back="slate")
assert store.trouble is None
print(json.dumps(ids))
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Runs Python with the released package."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    archive = subprocess.run(["git", "archive", RELEASE, "golfcards"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("needs the git history")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")

    def run(*arguments, home=""):
        env = os.environ | {"GOLFCARDS_HOME": str(home), "PYTHONPATH": str(folder)}
        return json.loads(
            subprocess.check_output([sys.executable, *map(str, arguments)], cwd=folder, env=env)
        )

    return run


def test_the_statistics_of_a_released_folder_stay_as_they_were(release, tmp_path):
    home = shutil.copytree(ROOT / "tests/samples/format-1", tmp_path / "home")
    before = release("-m", "golfcards", "stats", "--json", home=home)["games"]
    with opened(home) as store:
        after = [stats.figures(group) for group in stats.groups(store.results.all())]
    assert len(before) == len(after) == 4
    for old, new in zip(before, after, strict=True):
        assert old["options"].items() <= new["options"].items()
        assert all(new[name] == old[name] for name in old.keys() - {"options"})


@pytest.mark.parametrize("rounds", [1, 2])
def test_going_back_and_forward_again_loses_nothing(release, tmp_path, rounds):
    finished, unfinished = [], set()
    with opened(tmp_path) as store:
        finished += [play(store, name, holes=1).game.details.id for name in GAMES]
        unfinished |= {play(store, name, 6, deal=9).game.details.id for name in GAMES if name != "sixcard"}
        store.settings_file.change(felt="blue")
    for _ in range(rounds):
        ours = contents(tmp_path)
        done, *begun = release("-c", WITH_THE_RELEASE, tmp_path)
        assert ours.items() <= contents(tmp_path).items()
        finished.append(done)
        unfinished |= set(begun)
        with opened(tmp_path) as store:
            assert sorted(each.id for each in store.results.all()) == sorted(finished)
            assert [store.saves.matches[name].details.id for name in ("solitaire", "sixcard")] == begun
            assert (store.settings_file.current.felt, store.settings_file.current.back) == ("blue", "slate")
            assert all("Two versions" in str(notice) for notice in store.take_notices())
        assert not [name for name in contents(tmp_path) if "format-1" in name]
    with opened(tmp_path) as store:
        met = set()
        while store.saves.matches:
            game = next(iter(store.saves.matches.values()))
            met.add(game.details.id)
            Referee(store).close(game)
    assert met == unfinished


def test_the_release_may_rebuild_a_lost_database_without_costing_a_row(release, tmp_path):
    with opened(tmp_path) as store:
        finished = {play(store, name, holes=1).game.details.id for name in GAMES}
    (tmp_path / "history/history.sqlite3").unlink()
    finished.add(release("-c", WITH_THE_RELEASE, tmp_path)[0])
    with opened(tmp_path) as store:
        assert {each.id for each in store.results.all()} == finished
