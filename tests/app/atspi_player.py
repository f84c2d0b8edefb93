"""Presses the game's controls through AT-SPI. The system's Python runs it, since only that has pyatspi.

Each line of its input is a pattern for a name, which any news may lead in.
"""

import re
import sys

import pyatspi


def nodes(parent):
    parent.clearCache()
    for child in map(parent.getChildAtIndex, range(parent.childCount)):
        if child.getRole() == pyatspi.ROLE_PUSH_BUTTON:
            yield child
        elif child.getRole() != pyatspi.ROLE_PARAGRAPH:
            yield from nodes(child)


def press(pattern):
    try:
        for node in nodes(pyatspi.Registry.getDesktop(0)):
            if re.search(f"(^|[.!?] ){pattern}$", node.name):
                return node.queryAction().doAction(0)
    except Exception as error:  # A node went while the tree was being read.
        print(repr(error), file=sys.stderr)
    return False


for line in sys.stdin:
    print(press(line.strip()), flush=True)
