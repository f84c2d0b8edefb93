"""A made-up language for tests: each message is accented, 40% longer, and in brackets.

A plain letter on the screen then betrays text that did not come from the catalogue.
"""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from tools.languages.catalogue import template

_ACCENTED = str.maketrans(ascii_letters, "áḇçďéƒĝĥíĵķļṁñóþǫŕšţúνŵχýžÁßÇĎÉḞĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚѴŴΧÝŽ")
_BLANK = re.compile(r"(\{[^}]*\})")
_GROWTH = 0.4


def pseudo(english: str) -> str:
    """The message in the pseudo-language. Its words grow, so that lines break as in a real language."""
    pieces = _BLANK.split(english)
    length = sum(map(len, pieces[::2]))
    letters = sum(each in ascii_letters for piece in pieces[::2] for each in piece)
    to_add, seen = max(round(length * _GROWTH) - len("[]"), 0), 0

    def lengthened(match: re.Match[str]) -> str:
        nonlocal seen
        seen += 1
        return match[0] + match[0].lower() * (seen * to_add // letters - (seen - 1) * to_add // letters)

    pieces[::2] = (re.sub("[A-Za-z]", lengthened, piece).translate(_ACCENTED) for piece in pieces[::2])
    return f"[{''.join(pieces)}]"


@cache
def pseudo_language() -> GNUTranslations:
    """Builds the pseudo-language's catalogue, compiled and read back as a real language's is."""
    catalogue, compiled = Catalog(locale="en", charset="utf-8", fuzzy=False), BytesIO()
    for message in (each for each in template() if each.id):
        translation = pseudo(message.id) if isinstance(message.id, str) else tuple(map(pseudo, message.id))
        catalogue.add(message.id, translation, context=message.context)
    write_mo(compiled, catalogue)
    return GNUTranslations(BytesIO(compiled.getvalue()))
