"""A pytest plugin that fails a test which a mutant has sent into an endless loop.

It counts processor time. mutmut's own limit is on the clock, so on a busy machine it would take a mutant that
survives for one that was caught.
"""

import signal

import pytest

_SECONDS = 5


def pytest_runtest_logstart() -> None:
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("The test does not end."))
    signal.setitimer(signal.ITIMER_PROF, _SECONDS)


def pytest_runtest_logfinish() -> None:
    signal.setitimer(signal.ITIMER_PROF, 0)
