"""The one table of which key gives which command. The controls' help is made from it."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Event

from golfcards.app.input import keyboard_layouts
from golfcards.core.commands import CHOICES, DIRECTIONS, PANS, Command
from golfcards.core.messages import Joined, Text, TextFor, Words


class Key(NamedTuple):
    code: int
    control: bool = False  # Ctrl, or Cmd on macOS
    shift: bool | None = None  # None if it makes no difference

    def is_same(self, other: "Key") -> bool:
        """Whether a player would call the two the same key. D and Shift+D are different ones."""
        return self[:2] == other[:2] and bool(self.shift) == bool(other.shift)

    @property
    def is_usable(self) -> bool:
        """Whether the key can be named and stored. Caps Lock and Insert are left to screen readers."""
        is_character = self.code <= sys.maxunicode and chr(self.code).isprintable()
        return self.code in NAMED_KEYS or (is_character and not chr(self.code).isupper())


# A command's first key is the one that the help names. Where a key has several commands, it gives the first
# that the screen obeys.
KEYS: dict[Command, tuple[Key, ...]] = {
    Command.PAN_LEFT: (Key(pygame.K_LEFT, shift=True),),
    Command.PAN_RIGHT: (Key(pygame.K_RIGHT, shift=True),),
    Command.PAN_UP: (Key(pygame.K_UP, shift=True),),
    Command.PAN_DOWN: (Key(pygame.K_DOWN, shift=True),),
    Command.LEFT: (Key(pygame.K_LEFT),),
    Command.RIGHT: (Key(pygame.K_RIGHT),),
    Command.UP: (Key(pygame.K_UP),),
    Command.DOWN: (Key(pygame.K_DOWN),),
    Command.NEXT: (Key(pygame.K_TAB, shift=False),),
    Command.PREVIOUS: (Key(pygame.K_TAB, shift=True),),
    Command.ACTIVATE: (Key(pygame.K_RETURN), Key(pygame.K_KP_ENTER), Key(pygame.K_SPACE)),
    Command.BACK: (Key(pygame.K_ESCAPE),),
    Command.RULES: (Key(pygame.K_F1),),
    Command.READ_KEYS: (Key(pygame.K_F2),),
    Command.READ_NEXT: (Key(pygame.K_F3, shift=False),),
    Command.READ_PREVIOUS: (Key(pygame.K_F3, shift=True),),
    Command.READ_ALL: (Key(pygame.K_F4),),
    Command.FULL_SCREEN: (Key(pygame.K_F11),),
    Command.MUTE: (Key(pygame.K_m),),
    Command.QUIT: (Key(pygame.K_q, control=True),),
    Command.COPY: (Key(pygame.K_c, control=True),),
    Command.PASTE: (Key(pygame.K_v, control=True),),
    Command.CUT_TEXT: (Key(pygame.K_x, control=True),),
    Command.DELETE_BEFORE: (Key(pygame.K_BACKSPACE), Key(pygame.K_BACKSPACE, control=True)),
    Command.DELETE_AFTER: (Key(pygame.K_DELETE), Key(pygame.K_DELETE, control=True)),
    Command.UNDO: (Key(pygame.K_z, control=True, shift=False),),
    Command.REDO: (Key(pygame.K_y, control=True), Key(pygame.K_z, control=True, shift=True)),
    Command.HINT: (Key(pygame.K_h),),
    Command.NEW_MATCH: (Key(pygame.K_n), Key(pygame.K_n, control=True)),
    Command.FIRST_MOVE: (Key(pygame.K_HOME),),
    Command.LAST_MOVE: (Key(pygame.K_END),),
    Command.NEXT_REMARK: (Key(pygame.K_PAGEDOWN),),
    Command.PREVIOUS_REMARK: (Key(pygame.K_PAGEUP),),
    Command.DRAW: (Key(pygame.K_d),),
    Command.TAKE: (Key(pygame.K_t),),
    Command.DISCARD: (Key(pygame.K_x),),
    Command.PASS: (Key(pygame.K_p),),
    Command.KNOCK: (Key(pygame.K_k),),
    Command.CUT_OFF: (Key(pygame.K_x),),
    **{choice: (Key(pygame.K_1 + at),) for at, choice in enumerate(CHOICES)},
    Command.LOOK: (Key(pygame.K_v),),
    Command.SHOW_CARDS: (Key(pygame.K_c),),
    Command.SHOW_LOG: (Key(pygame.K_l),),
    Command.SORT: (Key(pygame.K_s),),
    Command.FIT: (Key(pygame.K_f), Key(pygame.K_0)),
    Command.ZOOM_IN: (Key(pygame.K_PLUS), Key(pygame.K_EQUALS), Key(pygame.K_KP_PLUS)),
    Command.ZOOM_OUT: (Key(pygame.K_MINUS), Key(pygame.K_KP_MINUS)),
    # Plain letters: a screen reader keeps the keypad, and whatever goes with Insert or Caps Lock.
    Command.NEXT_PLAY: (Key(pygame.K_j),),
    Command.PREVIOUS_PLAY: (Key(pygame.K_j, shift=True),),
    Command.NEXT_GROUP: (Key(pygame.K_t, shift=False),),
    Command.PREVIOUS_GROUP: (Key(pygame.K_t, shift=True),),
    Command.NEXT_IN_GROUP: (Key(pygame.K_e, shift=False),),
    Command.PREVIOUS_IN_GROUP: (Key(pygame.K_e, shift=True),),
    Command.ASK_PILE: (Key(pygame.K_w),),
    Command.ASK_STOCK: (Key(pygame.K_u),),
    Command.ASK_CARDS: (Key(pygame.K_g, shift=False),),
    Command.ASK_OTHERS: (Key(pygame.K_g, shift=True),),
    Command.ASK_SCORES: (Key(pygame.K_o),),
    Command.ASK_LAST: (Key(pygame.K_r),),
    Command.ASK_AGAIN: (Key(pygame.K_a),),
}

OWN_KEYS: dict[Command, tuple[Key, ...]] = {}  # the player's, in place of the above. `own_keys` fills it.

_FUNCTION_KEYS = {getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)}
# The keys that are no character, by their names in the settings file.
NAMED_KEYS: dict[int, str] = {
    getattr(pygame, f"K_{name}"): name.lower()
    for name in (
        *("LEFT", "RIGHT", "UP", "DOWN", "TAB", "RETURN", "ESCAPE", "SPACE", "BACKSPACE", "DELETE"),
        *("HOME", "END", "PAGEUP", "PAGEDOWN", "KP_ENTER", "KP_PLUS", "KP_MINUS", *_FUNCTION_KEYS.values()),
    )
}

# These go on while their key is held down.
REPEATING = {*DIRECTIONS, *PANS, Command.NEXT, Command.PREVIOUS}
REPEATING |= {Command.UNDO, Command.REDO, Command.ZOOM_IN, Command.ZOOM_OUT}

_MODIFIERS = {pygame.K_LSHIFT, pygame.K_LCTRL, pygame.K_LALT, pygame.K_LGUI}
_MODIFIERS |= {pygame.K_RSHIFT, pygame.K_RCTRL, pygame.K_RALT, pygame.K_RGUI}

_LEAVING_A_FIELD = {Command.NEXT, Command.PREVIOUS, Command.UP, Command.DOWN, Command.ACTIVATE, Command.BACK}
_LEAVING_A_FIELD |= {Command.RULES, Command.FULL_SCREEN, Command.QUIT}
_LEAVING_A_FIELD |= {Command.READ_KEYS, Command.READ_NEXT, Command.READ_PREVIOUS, Command.READ_ALL}

_NAMES: dict[int, Words] = {
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_MINUS: "−",
    **_FUNCTION_KEYS,
    pygame.K_SPACE: TextFor("key", "Space"),
    pygame.K_KP_ENTER: TextFor("key", "Keypad Enter"),
    pygame.K_KP_PLUS: TextFor("key", "Keypad +"),
    pygame.K_KP_MINUS: TextFor("key", "Keypad −"),
    pygame.K_TAB: TextFor("key", "Tab"),
    pygame.K_RETURN: TextFor("key", "Enter"),
    pygame.K_ESCAPE: TextFor("key", "Esc"),
    pygame.K_BACKSPACE: TextFor("key", "Backspace"),
    pygame.K_DELETE: TextFor("key", "Delete"),
    pygame.K_HOME: TextFor("key", "Home"),
    pygame.K_END: TextFor("key", "End"),
    pygame.K_PAGEUP: TextFor("key", "Page Up"),
    pygame.K_PAGEDOWN: TextFor("key", "Page Down"),
}


def keys_of(command: Command) -> tuple[Key, ...]:
    """The keys that give a command now: the player's own, or else the usual ones."""
    return OWN_KEYS.get(command) or KEYS[command]


def key_of(event: Event) -> Key:
    """The key that went down, as the player would choose it for a command."""
    return Key(
        event.key, bool(event.mod & keyboard_layouts.CONTROL), bool(event.mod & pygame.KMOD_SHIFT) or None
    )


def commands_of(event: Event) -> list[Command]:
    """The commands that a key going down may stand for."""
    if keyboard_layouts.is_letter_with_alt(event):
        return []
    control, shift = bool(event.mod & keyboard_layouts.CONTROL), bool(event.mod & pygame.KMOD_SHIFT)
    exact_first = Key(event.key, control, shift), Key(event.key, control)
    return [command for key in exact_first for command in KEYS if key in keys_of(command)]


def is_modifier(event: Event) -> bool:
    """Whether the key is one like Shift, which is only the start of another key's press."""
    return event.key in _MODIFIERS


def belongs_to_a_field(event: Event) -> bool:
    """Whether this key press goes to the text field being typed in, rather than acting as a command."""
    key, leaving = key_of(event), _LEAVING_A_FIELD.intersection(commands_of(event))
    if key.control or key.code in _FUNCTION_KEYS:
        return not leaving
    # A letter that the player has chosen for a command must still be typed.
    return key.code == pygame.K_SPACE or all(
        key.code != usual.code for each in leaving for usual in KEYS[each]
    )


def _name(key: Key) -> Words:
    return _NAMES.get(key.code) or chr(key.code).upper()


def _with_modifiers(key: Key, words: Words) -> Words:
    words = Text("Shift+{key}", key=words) if key.shift else words
    if key.control:
        return Text("Cmd+{key}", key=words) if sys.platform == "darwin" else Text("Ctrl+{key}", key=words)
    return words


def key_in_words(key: Key) -> Words:
    return _with_modifiers(key, _name(key))


def keys_in_words(commands: Sequence[Command]) -> Words:
    """Names the keys of these commands, for one row of the help: "D", "Shift+← → ↑ ↓" or "1–7"."""
    keys = [keys_of(command)[0] for command in commands]
    if len({(key.control, bool(key.shift)) for key in keys}) > 1:
        return Joined(" ", map(key_in_words, keys))
    names = [_name(key) for key in keys]
    is_range = len(keys) > 1 and commands[0] in CHOICES and OWN_KEYS.keys().isdisjoint(commands)
    return _with_modifiers(keys[0], Joined("–", (names[0], names[-1])) if is_range else Joined(" ", names))
