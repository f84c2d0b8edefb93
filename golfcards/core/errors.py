"""Why a move is refused. The messages are fit to show a player."""

import reprlib

_LONGEST_QUOTE = 60


class MalformedMove(ValueError):
    """The text is not a move of this game."""

    __module__ = "golfcards"  # its public name, for tracebacks


class IllegalMove(ValueError):
    """The move is well formed, but a rule forbids it now."""

    __module__ = "golfcards"


def quoted(value: object) -> str:
    """Outside input, cut short enough for a one-line message."""
    try:
        text = reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
    # reprlib shortens each level, but nested lists still multiply.
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
