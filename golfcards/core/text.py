"""Plain text: reading it however an editor saved it, and wording numbers and lists."""

import codecs
from collections.abc import Sequence
from datetime import date

TELLING_BYTES = 400
_UTF_8 = "utf-8-sig"  # with or without a byte order mark
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # It starts like UTF-16's mark, so it comes first.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """Raises ValueError, with a message for the player."""
    try:
        return _decode(data)
    except UnicodeDecodeError:
        raise ValueError("It is not text.") from None


def encoding_of(head: bytes) -> str:
    """UTF-8, 16 or 32, from a file's first TELLING_BYTES."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte beside each ASCII character.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) * 4 > len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    return _UTF_8


def _decode(data: bytes) -> str:
    """What is not Unicode is taken for Windows-1252."""
    if (encoding := encoding_of(data[:TELLING_BYTES])) != _UTF_8:
        return data.decode(encoding)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def printable(text: str) -> str:
    """A file name may hold what no font can draw."""
    return "".join(each if each.isprintable() else "?" for each in text)


def number(value: int, signed: bool = False) -> str:
    """With a real minus sign."""
    return (f"{value:+}" if signed and value else str(value)).replace("-", "−")


def plural(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if abs(count) == 1 else 's'}"


def in_letters(count: int) -> str:
    """A small count before a noun. Beside a rank, digits would be hard to read: "2 7s"."""
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
    return words[count] if count < len(words) else str(count)


def ordinal(place: int) -> str:
    """For the places at a table: "1st" to "8th"."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def listing(words: Sequence[str]) -> str:
    """As in "Ann, Bo and Cy"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def sentence(words: str) -> str:
    """With a capital first letter. Unlike str.capitalize(), it leaves the rest alone."""
    return words[:1].upper() + words[1:]


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"
