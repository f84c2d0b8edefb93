"""The system's file dialog, with a script in place of the real one."""

import os
import sys
from pathlib import Path

import pytest

from golfcards.app import match_files
from golfcards.app.dialogs.files import FileDialog
from golfcards.app.dialogs.system_files import SystemFilesDialog
from golfcards.storage.matches import open_match
from tests.app.test_processes import eventually
from tools.screens.positions import played

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the script stands in for zenity")


@pytest.fixture
def export(driver, tmp_path, monkeypatch):
    def export(script):
        (tmp_path / "bin").mkdir()
        if script:
            (tmp_path / "bin" / "zenity").write_text(f"#!/bin/sh\nPATH={os.defpath}\n{script}\n")
            (tmp_path / "bin" / "zenity").chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setattr(match_files, "UNSEEN_DRIVERS", ())
        driver.app.go.files.export(played("solitaire", lambda game: True, deal=5))

    return export


def answered(driver):
    eventually(lambda: driver.step() or not isinstance(driver.stage.top, SystemFilesDialog))
    return driver.stage.top


@on_linux
def test_it_starts_in_the_export_folder_and_its_choice_gets_the_suffix(driver, export, tmp_path):
    export(f'echo "$@" > {tmp_path}/asked; echo {tmp_path}/mine')
    answered(driver)
    assert f"--filename={tmp_path}/" in (tmp_path / "asked").read_text()
    assert open_match(tmp_path / "mine.golfcards").deals[0] == 5


@on_linux
def test_a_file_that_it_did_not_ask_about_is_not_replaced(driver, export, tmp_path):
    (tmp_path / "mine.golfcards").write_text("keep")
    export(f"echo {tmp_path}/mine")
    answered(driver)
    assert "is there already" in driver.words() and (tmp_path / "mine.golfcards").read_text() == "keep"


@on_linux
@pytest.mark.parametrize(("script", "ours"), [("", True), ("exit 1", True), ("sleep 1; exit 1", False)])
def test_ours_stands_in_where_none_shows_but_not_after_a_cancel(driver, export, script, ours):
    export(script)
    assert isinstance(answered(driver), FileDialog) == ours


@on_linux
def test_cancelling_in_our_window_closes_it(driver, export, tmp_path):
    export(f"echo $$ > {tmp_path}/tmp; mv {tmp_path}/tmp {tmp_path}/pid; exec sleep 600")
    eventually((tmp_path / "pid").exists)
    status = Path(f"/proc/{(tmp_path / 'pid').read_text().strip()}/cmdline")
    driver.press("Cancel")
    eventually(lambda: not status.exists() or not status.read_bytes())


def test_a_click_on_a_name_in_our_own_dialog(driver, tmp_path):
    (tmp_path / "box").mkdir()
    (tmp_path / "box" / "old.golfcards").write_text("")
    driver.app.go.files.export(played("solitaire", lambda game: True))
    driver.step()
    for name in ("box", "old.golfcards"):
        driver.press(name)
    assert (driver.stage.top.folder, driver.stage.top.name) == (tmp_path / "box", "old.golfcards")
