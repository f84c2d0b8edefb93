"""Presses the game's controls through AT-SPI. The system's Python runs it, since only that has pyatspi.

Each line of its input is a pattern for a name, which any news may lead in.
"""

import re
import sys
import time

import pyatspi


def nodes(parent):
    parent.clearCache()
    for child in filter(None, parent):
        yield child
        yield from nodes(child)


def buttons():
    try:
        return [
            (each, each.name)
            for each in nodes(pyatspi.Registry.getDesktop(0))
            if each.getRole() == pyatspi.ROLE_PUSH_BUTTON
        ]
    except Exception:  # A node went while the tree was being read.
        return []


def find(pattern):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        for node, name in buttons():
            if re.search(f"(^|[.!?] ){pattern}$", name):
                return node
        time.sleep(0.02)
    sys.exit(f"No {pattern!r} among {[name for _, name in buttons()]}")


for line in sys.stdin:
    find(line.strip()).queryAction().doAction(0)
    print("pressed", flush=True)
