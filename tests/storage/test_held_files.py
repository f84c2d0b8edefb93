"""Files that another program holds, as virus scanners do on Windows."""

import builtins
import os
from collections import Counter
from pathlib import Path

import pytest

from golfcards.storage import held
from tests.storage.helpers import opened, play


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(held, "_FILES_GET_HELD", True)
    monkeypatch.setattr(held, "_hopeless", set())
    monkeypatch.setattr(held.time, "sleep", taken.append)
    return taken


def hold(monkeypatch, folder, tries):
    """Each operation on this file, or in this folder, is refused so many times before it works once."""
    refusals = Counter()

    def refusing(operation):
        def refuse(path, *arguments, **keywords):
            if Path(str(path)).is_relative_to(folder) and os.path.exists(path):
                refusals[operation, path] += 1
                if refusals[operation, path] % (tries + 1):
                    raise PermissionError(13, "The file is in use")
            return operation(path, *arguments, **keywords)

        return refuse

    for module, name in ((os, "replace"), (os, "rename"), (os, "unlink"), (builtins, "open")):
        monkeypatch.setattr(module, name, refusing(getattr(module, name)))


def test_a_brief_hold_troubles_neither_saving_nor_loading(tmp_path, monkeypatch, pauses):
    for folder in ("saves", "history"):
        hold(monkeypatch, tmp_path / folder, tries=2)
    with opened(tmp_path) as store:
        for deal, moves in ((2, 99), (3, 99), (4, 5)):
            play(store, "solitaire", moves, deal=deal, holes=1)
            assert store.trouble is None
    with opened(tmp_path) as store:
        assert (store.saves.matches["solitaire"].cursor, len(store.results.all()), store.take_notices()) == (
            5,
            2,
            [],
        )
    assert pauses


def test_a_lasting_hold_is_waited_for_only_once(tmp_path, monkeypatch, pauses):
    with opened(tmp_path) as store:
        game = play(store, moves=1).game
        for cursor in (2, 3):  # It is patient again once the file has been free.
            pauses.clear()
            game.play("draw")
            with monkeypatch.context() as patch:
                hold(patch, tmp_path / "saves" / "solitaire.json", tries=999)
                for _ in range(5):
                    store.saves.put(game)
            assert store.trouble and sum(pauses) == pytest.approx(0.3)
            store.flush()
            assert store.trouble is None and game.cursor == cursor
