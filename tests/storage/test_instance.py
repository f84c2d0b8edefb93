"""The lock on the data folder, and the requests left in it."""

import os
import shutil
import sys

import pytest

from golfcards.storage.instance import AlreadyRunning, Instance


@pytest.fixture
def instances(tmp_path):
    both = Instance(tmp_path / "home"), Instance(tmp_path / "home")
    both[0].acquire()
    yield both
    for each in both:
        each.release()


@pytest.mark.skipif(sys.platform == "win32", reason="an open file can't be deleted")
@pytest.mark.parametrize("delete", [shutil.rmtree, lambda folder: (folder / "lock").unlink()])
def test_a_deleted_lock_is_taken_again(instances, tmp_path, delete):
    first, second = instances
    delete(tmp_path / "home")
    first.acquire()
    with pytest.raises(AlreadyRunning):
        second.acquire()


def test_requests_come_oldest_first_and_stale_or_damaged_ones_are_dropped(instances, tmp_path):
    folder, (first, second) = tmp_path / "home", instances
    for number, data in enumerate([b'{"n": 0}', b"\xff\xfe\x00", b'{"n": 2}', b"[]", b'{"n": 4}']):
        (folder / f"request-{number}.json").write_bytes(data)
    os.utime(folder / "request-0.json", (0, 0))
    assert second.take_request() is None
    assert list(iter(first.take_request, None)) == [{"n": 2}, {"n": 4}]
    assert [path.name for path in folder.iterdir()] == ["lock"]
