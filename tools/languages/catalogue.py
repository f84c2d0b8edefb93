"""Gathers every message from the source."""

from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

PACKAGE = Path(__file__).parents[2] / "golfcards"
# Which arguments of each call are the message. "c" marks the context.
_CALLS = {"Text": (1,), "Counted": (1, 2), "TextFor": ((1, "c"), 2)}


@cache
def template() -> Catalog:
    """The untranslated catalogue. A comment that starts with "Translators:" goes in with its message."""
    found = Catalog(project="Golf Cards", charset="utf-8")
    for path in sorted(PACKAGE.rglob("*.py")):
        place = path.relative_to(PACKAGE.parent).as_posix()
        for line, message, comments, context in extract_from_file("python", path, _CALLS, ["Translators:"]):
            found.add(message, locations=[(place, line)], auto_comments=comments, context=context)
    return found
