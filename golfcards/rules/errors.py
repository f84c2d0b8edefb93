"""Why a move is refused. The messages are fit to show a player."""

import reprlib


class MalformedMove(ValueError):
    """The text is not a move of this game."""


class IllegalMove(ValueError):
    """The move is well formed, but a rule forbids it now."""


def quoted(value: object) -> str:
    """Outside input, cut short enough for a one-line message."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
