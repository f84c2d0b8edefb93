"""A full disk, a read-only folder, and two windows on one folder."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from golfcards.storage.store import Store
from tests.storage.helpers import contents, opened, play

resource = pytest.importorskip("resource")


@contextmanager
def full_disk(_folder):
    """The system refuses to let any file grow past 100 bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    paths, user = [folder, *folder.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555)
    os.seteuid(user or 65534)  # Permissions do not bind root.
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:
        with opened(Path(name)) as store:
            play(store, holes=1)  # This also imports all that a move needs.
            play(store, moves=5)
        yield Path(name)


@pytest.mark.parametrize("trouble", [full_disk, read_only])
def test_play_goes_on_and_saving_resumes(folder, trouble):
    before = contents(folder)
    with trouble(folder):
        store = Store(folder)
        assert store.saves.matches["solitaire"].cursor == 5
        finished = play(store, deal=3, holes=1).game
        current = play(store, moves=9, deal=4).game
        assert store.trouble
    assert contents(folder)["saves/solitaire.json"] == before["saves/solitaire.json"]
    store.flush()
    assert store.trouble is None
    store.instance.release()
    with opened(folder) as store:
        assert store.take_notices() == []
        assert store.saves.matches["solitaire"].record() == current.record()
        assert [each.abandoned for each in store.history.results()] == [False, True, False]
        assert not store.history.results_with(id=finished.details.id)[0].abandoned


def test_a_damaged_save_in_a_read_only_folder_is_not_overwritten_later(folder):
    (folder / "saves/solitaire.json").write_bytes(b"junk")
    with read_only(folder):
        store = Store(folder)
    play(store, moves=3)
    store.instance.release()
    assert contents(folder)["saves/solitaire.damaged-1.json"] == b"junk"


def test_two_stores_on_one_folder_overwrite_nothing(folder):
    with opened(folder) as first, opened(folder) as second:
        play(first, moves=7, deal=5)
        saved = contents(folder)["saves/solitaire.json"]
        play(second, moves=2, deal=6)
        assert "Another Golf Cards window" in str(second.trouble)
        assert contents(folder)["saves/solitaire.json"] == saved
        first.instance.release()
        second.flush()
        assert saved in contents(folder).values()
