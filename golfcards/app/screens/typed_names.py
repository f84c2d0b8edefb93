"""Checks the names that a player types: for a player, a seat or a set of rules."""

import unicodedata
from collections.abc import Callable

from golfcards.core.details import MAX_NAME
from golfcards.core.errors import Explained
from golfcards.core.messages import Counted, Text
from golfcards.table.paint.painter import Painter


def checked_player_name(typed: str, painter: Painter) -> str:
    """A player's name as it is stored. Raises Explained if it will not do."""
    return _checked(
        typed,
        painter,
        lambda code: Text(
            "Each player needs a name without a character that the font lacks ({code}).", code=code
        ),
        Counted(
            "Each player needs a name of up to {count} character.",
            "Each player needs a name of up to {count} characters.",
            MAX_NAME,
        ),
    )


def checked_seat_name(typed: str, painter: Painter, seat: int) -> str:
    """The name of whoever sits in this seat, as it is stored. Raises Explained if it will not do."""
    return _checked(
        typed,
        painter,
        lambda code: Text(
            "Seat {seat} needs a name without a character that the font lacks ({code}).",
            seat=seat + 1,
            code=code,
        ),
        Counted(
            "Seat {seat} needs a name of up to {count} character.",
            "Seat {seat} needs a name of up to {count} characters.",
            MAX_NAME,
            seat=seat + 1,
        ),
    )


def checked_rule_set_name(typed: str, painter: Painter) -> str:
    """The name of a set of house rules as it is stored. Raises Explained if it will not do."""
    return _checked(
        typed,
        painter,
        lambda code: Text("A set needs a name without a character that the font lacks ({code}).", code=code),
        Counted(
            "A set needs a name of up to {count} character.",
            "A set needs a name of up to {count} characters.",
            MAX_NAME,
        ),
    )


def _checked(typed: str, painter: Painter, font_lacks: Callable[[str], Text], wrong_length: Text) -> str:
    """The name with plain spaces and no invisible marks, or else one of the two refusals is raised.

    Such marks come along with a paste or an emoji, and would let two names that differ look the same.
    """
    spaced = (" " if each.isspace() else each for each in typed)
    visible = "".join(each for each in spaced if not painter.is_invisible(each))
    name = unicodedata.normalize("NFC", visible).strip()
    for each in name:
        if not (each.isprintable() and painter.can_write(each)):
            raise Explained(font_lacks(f"U+{ord(each):04X}"))
    if not 0 < len(name) <= MAX_NAME:
        raise Explained(wrong_length)
    return name
