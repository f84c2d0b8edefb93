"""./play and ./check, with a script in place of Python, so that nothing is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
ROOT = Path(__file__).parents[1]
PYTHON = """#!/bin/sh
case "$1 $2" in
"-V ") echo "Python $VERSION" ;;
"-m venv") mkdir -p "$4/bin" && ln -sf "$0" "$4/bin/python" ;;
"-m pip") echo installed ;;
-c*) ;;
*) echo "ran $0" ;;
esac
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path.resolve() / "golf cards"
    (folder / "tools").mkdir(parents=True)
    for name in ("play", "check", "pyproject.toml", "tools/venv.sh"):
        shutil.copy(ROOT / name, folder / name)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "python3").write_text(PYTHON)
    (tmp_path / "bin" / "python3").chmod(0o755)
    return folder


def run(checkout, command, version="3.11.7", **more):
    """What the script started, and whether it installed the libraries first."""
    env = {"PATH": f"{checkout.parent / 'bin'}:{os.defpath}", "VERSION": version, **more}
    done = subprocess.run([command], cwd=checkout.parent, env=env, capture_output=True, text=True, check=True)
    return done.stdout.strip(), "installed" in done.stderr


@pytest.mark.parametrize("script", ["play", "check"])
def test_it_finds_its_checkout_through_links_and_despite_cdpath(checkout, tmp_path, script):
    (tmp_path / "first").symlink_to(f"golf cards/{script}")
    (tmp_path / "bin" / "golf").symlink_to("../first")
    (tmp_path / "folder").symlink_to(checkout)
    (tmp_path / "decoy" / "golf cards").mkdir(parents=True)
    ran = f"ran {checkout}/.venv-{script}/bin/python"
    assert run(checkout, f"golf cards/{script}", CDPATH=f"{tmp_path}/decoy:.") == (ran, True)
    for command in ("golf", "./first", f"folder/{script}"):
        assert run(checkout, command) == (ran, False)


def test_a_new_python_gets_a_new_environment_but_a_patch_needs_none(checkout):
    versions = "3.11.7", "3.11.9", "3.12.1", "3.12.1"
    assert [run(checkout, checkout / "play", each)[1] for each in versions] == [True, False, True, False]
    (checkout / ".venv-play/bin/python").unlink()
    (checkout / ".venv-play/bin/python").symlink_to("gone")
    assert run(checkout, checkout / "play", "3.12.1")[1]
