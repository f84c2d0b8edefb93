"""Gives a command a new key, and finds other keys for the commands that had it on the same screens."""

from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase

from golfcards.app.input.key_table import KEYS, Key, keys_of
from golfcards.app.input.own_keys import CHANGEABLE, reserved_for, written
from golfcards.core.commands import CHOICES, PANS, Command
from golfcards.games import GAMES

Changes = dict[Command, tuple[Key, ...]]

_MOVES = Command.DRAW, Command.TAKE, Command.DISCARD, Command.PASS, Command.KNOCK, Command.CUT_OFF
_VIEWS = Command.SHOW_CARDS, Command.SHOW_LOG, Command.SORT, Command.FIT, Command.ZOOM_IN, Command.ZOOM_OUT
_WALKS = Command.NEXT_GROUP, Command.PREVIOUS_GROUP, Command.NEXT_IN_GROUP, Command.PREVIOUS_IN_GROUP
_SPARE = [Key(ord(letter), shift=shift) for shift in (None, True) for letter in ascii_lowercase]


@cache
def _games_with(command: Command) -> frozenset[str]:
    """The games in which the command can be given. A scene's own are those that its game's help lists."""
    if command not in (*_MOVES, *_VIEWS, *_WALKS, *PANS, *CHOICES):
        return frozenset(GAMES)
    wanted = set(CHOICES) if command in CHOICES else {command}  # House rules change how many there are.
    return frozenset(
        name
        for name, spec in GAMES.items()
        for rules in ({}, *(each.rules for each in spec.named_sets.values()))
        for page in spec.pages(spec.options.parse(rules))
        if any(wanted.intersection(row.commands) for row in page.commands)
    )


def rivals(command: Command, key: Key, changes: Changes) -> list[Command]:
    """The other commands that have this key on a screen where `command` can be given, after the changes."""
    holders = (each for each in CHANGEABLE if any(map(key.is_same, changes.get(each) or keys_of(each))))
    return [each for each in holders if each != command and _games_with(each) & _games_with(command)]


def rebind(command: Command, key: Key) -> Changes:
    """The keys of each command that changes if this one gets the key.

    A rival that is left with none gets the command's old key, or its own usual one, or else a spare letter.
    """
    changes: Changes = {command: (key,)}
    for rival in rivals(command, key, {}):
        free = (
            each
            for each in (keys_of(command)[0], KEYS[rival][0], *_SPARE)
            if not (reserved_for(each) or rivals(rival, each, changes))
        )
        changes[rival] = tuple(each for each in keys_of(rival) if not key.is_same(each)) or (next(free),)
    return changes


def to_store(stored: Mapping[str, object], changes: Changes) -> dict[str, object]:
    """The settings' entry with these changes. A command that is given its usual key needs no line."""
    entries = dict(stored)
    for command, keys in changes.items():
        entries[command.name.lower()] = list(dict.fromkeys(map(written, keys)))
        if entries[command.name.lower()] == list(map(written, KEYS[command])):
            del entries[command.name.lower()]
    return entries
