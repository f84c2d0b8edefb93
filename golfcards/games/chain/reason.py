"""The base class of the coach's reasons in the chain games."""

from collections.abc import Iterable

from golfcards.core.messages import Fact


class Reason(Fact):
    """A reason that points only at the cards which its sentence names."""

    def implied(self) -> Iterable[object]:
        # It holds whole chains, and marks on all their cards would cover the table.
        return ()
