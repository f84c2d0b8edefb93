"""Says why a file can't be used for now, in words for the player."""

from golfcards.core.errors import why
from golfcards.core.messages import Words


class Unavailable(OSError):
    """An OSError with a message written for the player, such as that another program holds a lock.

    It does not derive from Explained, because that is a ValueError, which the storage code takes to mean a
    damaged file.
    """

    def __init__(self, why: Words) -> None:
        super().__init__(str(why))
        self.why = why


def trouble_in(error: OSError) -> Words:
    """The message to show the player for an OSError: this program's own wording, or else the system's."""
    return error.why if isinstance(error, Unavailable) else why(error)
