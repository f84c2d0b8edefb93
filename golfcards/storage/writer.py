"""Runs every write to the data folder, taking the folder's lock first and catching disk errors."""

from collections.abc import Callable

from golfcards.core.messages import Words
from golfcards.storage.instance import Instance
from golfcards.storage.trouble import trouble_in


class Writer:
    """Runs each write under the folder's lock, and remembers why the last one failed."""

    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self.trouble: Words | None = None

    def attempt(self, write: Callable[[], None]) -> bool:
        """Calls `write` under the data folder's lock, and returns whether it worked.

        An OSError is caught, and its message for the player is stored in `trouble`.
        """
        try:
            self._instance.acquire()
            write()
        except OSError as error:
            self.trouble = trouble_in(error)
            return False
        return True
