"""The real program, played through the interface that Linux's screen readers use."""

import shutil
import subprocess
from pathlib import Path

import pytest

from golfcards import bot, new_game
from golfcards.core.card_words import card_name
from tests.app.desktop import QUIET, desktop, needs_desktop
from tests.app.test_processes import COMMAND, eventually, running, saved

PYTHON = "/usr/bin/python3"
SWITCH_ON = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"


def has_atspi():
    programs = map(shutil.which, (PYTHON, "dbus-daemon", "dbus-send"))
    return all(programs) and subprocess.run([PYTHON, "-c", "import pyatspi"], **QUIET).returncode == 0


def name_to_press(game, move):
    """Makes the move, and returns a pattern for the name of the place that makes it on the table."""
    game.play(move)
    return "Stock, [^.]*" if move == "draw" else f"[^.]*{card_name(game.view(0).waste)}[^.]*"


@needs_desktop
def test_a_hole_is_played_by_actions_alone(tmp_path):
    if not has_atspi():
        pytest.skip("needs D-Bus, and the system's pyatspi")
    game, pipes = new_game("solitaire", deal=2), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with desktop(tmp_path, "800x640") as screen:
        env = screen.env
        env.pop("AT_SPI_BUS_ADDRESS", None)
        env |= {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
        daemon = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        with running(daemon, env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
            env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
            for flag in ("IsEnabled", "ScreenReaderEnabled"):
                setting = f"string:org.a11y.Status string:{flag} variant:boolean:true"
                assert screen.run(*f"{SWITCH_ON} {setting}".split())
            script = Path(__file__).with_name("atspi_player.py")
            with (
                running([*COMMAND, "play", "solitaire", "--deal", "2"], env),
                running([PYTHON, "-I", script], env, text=True, **pipes) as player,
            ):
                while not game.position.finished:
                    move = bot("solitaire", "easy").choose(game.view(0))
                    print(name_to_press(game, move), file=player.stdin, flush=True)
                    assert player.stdout.readline() == "pressed\n"
                    eventually(lambda: saved(tmp_path, "solitaire").get("moves") == game.record()["moves"])
