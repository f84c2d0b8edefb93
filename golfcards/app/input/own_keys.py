"""The keys that a player has chosen, as the settings file holds them: {"draw": ["ctrl+j"]}."""

from collections.abc import Mapping
from contextlib import suppress

from golfcards.app.input.key_table import KEYS, NAMED_KEYS, OWN_KEYS, Key
from golfcards.core.commands import DIRECTIONS, Command

# Whatever else the player chooses, these keep their usual first key, so every screen can still be worked.
ESSENTIAL = (*DIRECTIONS, Command.NEXT, Command.PREVIOUS, Command.ACTIVATE, Command.BACK)
_CLIPBOARD = Command.COPY, Command.PASTE, Command.CUT_TEXT
CHANGEABLE = [each for each in KEYS if each not in (*_CLIPBOARD, Command.DELETE_BEFORE, Command.DELETE_AFTER)]
_CODES = {name: code for code, name in NAMED_KEYS.items()}


def reserved_for(key: Key) -> Command | None:
    """The command that this key always gives, if there is one."""
    return next((each for each in (*ESSENTIAL, *_CLIPBOARD) if key.is_same(KEYS[each][0])), None)


def written(key: Key) -> str:
    return "ctrl+" * key.control + "shift+" * bool(key.shift) + (NAMED_KEYS.get(key.code) or chr(key.code))


def _key(stored: object) -> Key:
    """Reads what `written` wrote. Raises ValueError."""
    if not isinstance(stored, str):
        raise ValueError(stored)
    without_control = stored.removeprefix("ctrl+")
    name = without_control.removeprefix("shift+")
    code = ord(name) if len(name) == 1 else _CODES.get(name, 0)
    key = Key(code, without_control != stored, name != without_control or None)
    if not key.is_usable:
        raise ValueError(stored)
    return key


def _keys(command: Command, stored: object) -> tuple[Key, ...]:
    """One command's stored keys, with any that it always has. Raises ValueError."""
    if not (isinstance(stored, list) and stored):
        raise ValueError(stored)
    keys = tuple(map(_key, stored))
    if any(reserved_for(key) not in (None, command) for key in keys):
        raise ValueError(stored)
    return (*keys, KEYS[command][0]) if command in ESSENTIAL else keys


def use(stored: Mapping[str, object]) -> None:
    """Puts the player's keys in force. A command whose entry can't be read has its usual keys."""
    OWN_KEYS.clear()
    for command in CHANGEABLE if stored else ():
        with suppress(ValueError):
            OWN_KEYS[command] = _keys(command, stored.get(command.name.lower()))
