"""Plain text: reading it however an editor saved it, and wording numbers and lists."""

import re
from collections.abc import Sequence
from datetime import date
from json import detect_encoding

_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]+")  # tabs and line ends
_NOT_TEXT = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")  # control codes, and halves of surrogate pairs


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, 16 or 32. A damaged byte becomes U+FFFD, and costs only its own place."""
    return data.decode(detect_encoding(data), errors="replace").lstrip("\ufeff")


def one_line(text: str) -> str:
    """The text as a field can hold it: with a space for each line end or tab, and no control codes."""
    return _NOT_TEXT.sub("", _BREAKS.sub(" ", text))


def printable(text: str) -> str:
    """The text with a ? for each unprintable character, such as a file's name may hold."""
    return "".join(each if each.isprintable() else "?" for each in text)


def number(value: int, signed: bool = False) -> str:
    """A number as it is shown, with a real minus sign. `signed` gives a positive one a plus."""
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
    words = list(map(str, words))  # TRANSITION
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def sentence(words: str) -> str:
    """With a capital first letter. Unlike str.capitalize(), it leaves the rest alone."""
    return words[:1].upper() + words[1:]


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"
