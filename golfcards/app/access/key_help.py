"""Tells a listener which keys work on a screen."""

from collections.abc import Iterator

from golfcards.app.input.key_table import keys_in_words
from golfcards.app.screen import Screen
from golfcards.app.screens.tables.table import Table
from golfcards.core.commands import Command
from golfcards.core.messages import Text, Words

_EVERYWHERE = {
    Command.NEXT: Text("Go to the next control"),
    Command.ACTIVATE: Text("Press it"),
    Command.BACK: Text("Go back, or open the menu"),
    Command.READ_NEXT: Text("Read the next line of the screen"),
    Command.READ_PREVIOUS: Text("Read the line before"),
    Command.READ_ALL: Text("Read the whole screen"),
    Command.RULES: Text("Open the rules"),
}


def welcome() -> Words:
    return Text(
        "{move} moves, {press} presses, and {help} says which keys there are.",
        move=keys_in_words([Command.NEXT]),
        press=keys_in_words([Command.ACTIVATE]),
        help=keys_in_words([Command.READ_KEYS]),
    )


def key_help(screen: Screen) -> Iterator[Words]:
    """A line for each key: first the table's own, and then those of every screen."""
    rows = [(row.commands, row.does) for row in screen.key_rows()] if isinstance(screen, Table) else []
    told = {commands[0] for commands, _ in rows}
    rows += [((command,), does) for command, does in _EVERYWHERE.items() if command not in told]
    yield from (Text("{keys}: {does}", keys=keys_in_words(commands), does=does) for commands, does in rows)
    if Command.RIGHT in told:
        yield Text("Up and Down move the focus too. On an option, Left and Right change it.")
    else:
        yield Text("The arrow keys move too. Left and Right change an option.")
