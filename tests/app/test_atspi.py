"""The real program, played through the interface that Linux's screen readers use."""

import shutil
import subprocess
from pathlib import Path

import pytest

from golfcards import new_game
from golfcards.core.card_words import card_name
from tests.app.desktop import QUIET, desktop, needs_desktop
from tests.app.test_processes import COMMAND, eventually, running, saved

STOCK = 16
PYTHON = "/usr/bin/python3"
SWITCH_ON = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"


def has_atspi():
    programs = map(shutil.which, (PYTHON, "dbus-daemon", "dbus-send"))
    return all(programs) and subprocess.run([PYTHON, "-c", "import pyatspi"], **QUIET).returncode == 0


def play(game, player, home):
    """Makes a move on the table, through the name of its place, and in the game that the test keeps."""
    # One card, and then a draw whenever there is one, makes a short hole.
    move = min(game.legal_moves(), key=lambda each: (each == "draw") != bool(game.cursor))
    draws_left = STOCK - game.record()["moves"].count("draw")
    name = f"Stock, {draws_left} cards? left" if move == "draw" else card_name(move.split()[1])
    game.play(move)

    def is_played():
        # A node may be replaced as it is pressed. No name outlasts its move, so pressing again is safe.
        print(name, file=player.stdin, flush=True)
        assert player.stdout.readline()
        return saved(home, "solitaire").get("moves") == game.record()["moves"]

    eventually(is_played)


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
                    play(game, player, tmp_path)
    assert game.cursor > STOCK
