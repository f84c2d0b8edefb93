"""Makes a key mean the same on every keyboard layout, so that the table of keys needs only Latin names."""

from string import ascii_lowercase

import pygame
from pygame import Event

CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI  # Ctrl, or Cmd on macOS

# What each place on the keyboard (its scancode) has on a US layout.
_LETTER_AT = {getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in ascii_lowercase}
_DIGIT_AT = {getattr(pygame, f"KSCAN_{digit}"): ord(str(digit)) for digit in range(10)}
_KEYPAD = {getattr(pygame, f"K_KP_{digit}"): ord(str(digit)) for digit in range(10)}
_LETTERS = frozenset(_LETTER_AT.values())
_OTHER_SCRIPTS = range(0x370, 0x1E00)  # Unicode from Greek on, up to the next Latin block
_SCANCODES = 512


def _layout_has(key: int) -> bool:
    # This tuple looks a key up by its scancode in the current layout. pygame has no other way to ask.
    return bool(pygame.key.ScancodeWrapper(range(_SCANCODES))[key])  # type: ignore[arg-type]


def _meaning(key: int, scancode: int) -> int:
    if key in _LETTERS:  # AZERTY and Dvorak move the letters, and each keeps its meaning.
        return key
    if scancode in _DIGIT_AT:  # AZERTY and Czech need Shift for their digits.
        return _DIGIT_AT[scancode]
    if letter := _LETTER_AT.get(scancode):
        # Greek and Dvorak both have punctuation in the place of Q, but only Dvorak has a Q elsewhere.
        return letter if key in _OTHER_SCRIPTS or not _layout_has(letter) else key
    return _KEYPAD.get(key, key)


def normalised(event: Event) -> Event:
    """A copy of the key event whose key code is translated to a Latin letter or a digit where possible.

    That makes shortcuts work on every keyboard layout, such as Greek or AZERTY, and on the keypad.
    """
    return Event(event.type, event.dict | {"key": _meaning(event.key, getattr(event, "scancode", 0))})


def is_letter_with_alt(event: Event) -> bool:
    """Whether a letter key is pressed together with Alt.

    Such a press types a character or is a shortcut of the desktop, so it is never one of our commands.
    """
    return event.key in _LETTERS and bool(event.mod & pygame.KMOD_ALT)


def is_shortcut(event: Event) -> bool:
    """Whether a letter key is pressed with Ctrl or Cmd.

    AltGr doesn't count, though Windows calls it Ctrl+Alt.
    """
    return event.key in _LETTERS and bool(event.mod & CONTROL) and not event.mod & pygame.KMOD_ALT
