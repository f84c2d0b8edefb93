"""The contents of a scorecard. The session fills one in, and a table or a dialog draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from golfcards.core.details import Seat
from golfcards.core.messages import Words


class Finisher(NamedTuple):
    """Somebody who played the cards, with their total. It is None while they are still playing."""

    name: Words
    seat: Seat
    total: int | None


class Row(NamedTuple):
    name: Words
    scores: Sequence[int]
    circled: Sequence[bool] = ()  # for each hole: whether no other row did better
    total: int | None = None
    leads: bool = False
    place: int | None = None  # from 1; equal totals share one
    member: Seat | None = None  # whose face stands before the name
    given: int = 0  # what the total gains or loses by the strokes or points given so far


class Scorecard(NamedTuple):
    heading: Words
    holes: int
    current: int
    rows: Sequence[Row]
    verdict: Words  # the state of the match in one line
    remark: Words = ""  # a line under it, such as what an opponent says of the result

    def up_to(self, hole: int) -> "Scorecard":
        """The card for looking back at this hole, with totals that leave out the later ones."""

        def so_far(row: Row) -> Row:
            if row.total is None or len(row.scores) <= hole + 1:
                return row
            return row._replace(total=sum(row.scores[: hole + 1]), leads=False, place=None)

        return self._replace(current=hole, rows=[so_far(row) for row in self.rows])
