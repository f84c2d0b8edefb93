import pytest

from tests.counting.helpers import refereed


@pytest.fixture
def referee(tmp_path):
    with refereed(tmp_path) as (referee, _):
        yield referee


@pytest.fixture
def store(referee):
    return referee.store
