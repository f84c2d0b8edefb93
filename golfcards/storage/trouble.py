"""Says why a file can't be used for now, in words for the player."""

from golfcards.core.errors import why
from golfcards.core.messages import Words


class Unavailable(OSError):
    """An OSError that we put into words ourselves, such as a lock that another program holds.

    It is no Explained, since to the storage a ValueError means a damaged file.
    """

    def __init__(self, why: Words) -> None:
        super().__init__(str(why))
        self.why = why


def trouble_in(error: OSError) -> Words:
    """What to tell the player of an OSError: our words if it has any, or else the system's."""
    return error.why if isinstance(error, Unavailable) else why(error)
