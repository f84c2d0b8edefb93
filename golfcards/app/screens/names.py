"""Checks a name that a player has typed."""

import unicodedata

from golfcards.core.details import MAX_NAME
from golfcards.table.paint.painter import Painter


def checked_name(typed: str, painter: Painter, subject: str) -> str:
    """The name as it is stored: with plain spaces, and without invisible marks.

    Those come along with a paste or an emoji, and would let two names that differ look the same.
    Raises ValueError, with a message that starts with the subject.
    """
    spaced = (" " if each.isspace() else each for each in typed)
    visible = "".join(each for each in spaced if not painter.is_invisible(each))
    name = unicodedata.normalize("NFC", visible).strip()
    for each in name:
        if not (each.isprintable() and painter.can_write(each)):
            raise ValueError(
                f"{subject} needs a name without a character that the font lacks (U+{ord(each):04X})."
            )
    if not 0 < len(name) <= MAX_NAME:
        raise ValueError(f"{subject} needs a name of up to {MAX_NAME} characters.")
    return name
