"""Spells bits as letters and digits that survive a chat, and that show any slip in typing them.

A code is GOLF, two symbols that give its length, the bits at five to a symbol, and four check symbols.
"""

import re
import unicodedata

from golfcards.core.errors import Explained
from golfcards.core.messages import Text

_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # without 0, O, 1 and I, which look alike
_BASE, _BITS, _GROUP = len(_ALPHABET), 5, 4
_PREFIX = "GOLF"
_HEADER, _CHECK = 2, 4  # symbols
_PRIME = 1_048_573  # The largest that four symbols hold. No change of up to three neighbours is a multiple.
_LONGEST_MESSAGE = 20_000


class NoCode(Explained):
    """The text has nothing that looks like a code."""


def _spelled(number: int, length: int) -> str:
    return "".join(_ALPHABET[number // _BASE**place % _BASE] for place in reversed(range(length)))


def _value(symbols: str) -> int:
    return sum(_ALPHABET.index(symbol) * _BASE**place for place, symbol in enumerate(reversed(symbols)))


def _header(groups: int) -> str:
    """The two symbols that give a code's length. It stands twice, since a wrong one would move the check."""
    return _ALPHABET[groups] + _ALPHABET[_BASE - 1 - groups]


def _check(symbols: str) -> str:
    return _spelled(_value(symbols) * _BASE**_CHECK % _PRIME, _CHECK)


def spell(bits: str) -> str | None:
    """The code for a string of 0s and 1s, or None if they are too many. It pads them with 0s."""
    groups = -(-(len(bits) + (_HEADER + _CHECK) * _BITS) // (_GROUP * _BITS))
    if groups >= _BASE:
        return None
    length = groups * _GROUP - _HEADER - _CHECK
    symbols = _header(groups) + _spelled(int(bits.ljust(length * _BITS, "0"), 2), length)
    symbols += _check(symbols)
    return "-".join([_PREFIX, *(symbols[at : at + _GROUP] for at in range(0, len(symbols), _GROUP))])


def _bits_at_start(symbols: str) -> str | None:
    """The bits of the code that these symbols start with, or None if they start with no sound one."""
    groups = _ALPHABET.find(symbols[:1])
    code = symbols[: groups * _GROUP]
    is_whole = groups >= 2 and len(code) == groups * _GROUP and set(code) <= set(_ALPHABET)
    if not is_whole or code[:_HEADER] != _header(groups) or code[-_CHECK:] != _check(code[:-_CHECK]):
        return None
    body = code[_HEADER:-_CHECK]
    return f"{_value(body):0{len(body) * _BITS}b}"


def find(text: str) -> str:
    """Finds the code in a message, and returns its bits. Raises ValueError.

    Only letters and digits count, since a chat may change the rest.
    """
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_MESSAGE]).upper()
    symbols = "".join(filter(str.isalnum, plain))
    starts = [0, *(each.end() for each in re.finditer(_PREFIX, symbols))]
    found = {bits for start in starts if (bits := _bits_at_start(symbols[start:]))}
    if len(found) > 1:
        raise Explained(Text("There is more than one code in it. Paste only the one that you want to play."))
    if found:
        return found.pop()
    if re.search(rf"{_PREFIX}\W\w{{{_GROUP}}}\W\w{{{_GROUP}}}\W", plain):
        raise Explained(
            Text(
                "The code is mistyped or cut short. After {prefix}, a code never has a 0, O, 1 or I.",
                prefix=_PREFIX,
            )
        )
    raise NoCode(
        Text(
            "There is no code in it. A code starts with {prefix}, and has groups of four after that.",
            prefix=_PREFIX,
        )
    )
