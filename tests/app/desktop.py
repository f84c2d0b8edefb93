"""A real X server, with a keyboard layout and a window manager if a test wants them."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.app.test_processes import environment, eventually, running

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_PROGRAMS = ("Xvfb", "xdotool", "setxkbmap", "openbox", "wmctrl", "xprop")
needs_desktop = pytest.mark.skipif(not all(map(shutil.which, _PROGRAMS)), reason=f"needs {_PROGRAMS}")


class Desktop:
    def __init__(self, env):
        self.env = env

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, encoding="utf-8", timeout=60).stdout

    def window(self, title="Golf Cards"):
        def find():
            return [line for line in self.run("wmctrl", "-l").splitlines() if line.endswith(title)]

        return eventually(find)[0].split()[0]

    def keys(self, window, *keys):
        """A number names a key by its place, whatever the layout."""
        self.run("xdotool", "windowactivate", "--sync", window, "key", "--delay", "60", *keys)

    def state(self, window):
        return self.run("xprop", "-id", window, "_NET_WM_STATE")

    def geometry(self, window):
        return self.run("xdotool", "getwindowgeometry", window).splitlines()[1:]


@contextmanager
def desktop(home, size="1600x1200", layout="us"):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        screen = Desktop(environment(home, DISPLAY=":" + server.stdout.readline().strip()))
        screen.run("xdotool", "key", "shift")  # Its keyboard takes a layout only once it has been used.
        screen.run("setxkbmap", *layout.split())
        with running(["openbox"], screen.env | {"XDG_CACHE_HOME": str(home)}, **QUIET):
            eventually(lambda: "Openbox" in screen.run("wmctrl", "-m"))
            yield screen
