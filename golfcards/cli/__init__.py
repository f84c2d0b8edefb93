"""The golfcards command. Each subcommand is a module with add_arguments(parser) and run(arguments)."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from golfcards import __version__

COMMANDS = {
    "play": "go straight to a table",
    "open": "open an exported match",
    "solve": "par and a best line for Golf Solitaire deals",
    "arena": "bots against each other",
    "stats": "your record",
}


class UsageError(Exception):
    """A user's mistake: one line on stderr, and exit status 2."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see '{self.prog} --help')")


def _run(argv: list[str]) -> int:
    # A file alone, as a file manager passes it, is a match to open.
    if len(argv) == 1 and argv[0] not in COMMANDS and os.path.isfile(argv[0]):
        argv = ["open", *argv]
    parser = _Parser(prog="golfcards", description="Three card games. With no command, opens the window.")
    parser.add_argument("--version", action="version", version=f"golfcards {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose.capitalize() + ".")
        if argv[:1] == [name]:  # Importing the others would slow the launch.
            import_module(f"golfcards.cli.{name}").add_arguments(command)
    arguments = parser.parse_args(argv)
    status: int = import_module(f"golfcards.cli.{arguments.command or 'home'}").run(arguments)
    sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed program has no console.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):  # Not every terminal has suit symbols.
            stream.reconfigure(errors="replace")
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except UsageError as error:
        print("golfcards:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Python flushes once more at exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
