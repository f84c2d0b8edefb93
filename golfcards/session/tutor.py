"""The tutor, which warns the player of a blunder before the move is played and can reveal a card."""

from collections.abc import Callable
from functools import partial

from golfcards.core.coaching import Assessment, Decision, Grade
from golfcards.games.coach import assess
from golfcards.session.session import Session, check
from golfcards.session.thinker import Thinker


class Tutor:
    """Has the coach check each of the player's decisions before it is played.

    A blunder is held back, and `on_stop` is called. Any other decision is played.
    """

    def __init__(self, session: Session, thinker: Thinker, on_stop: Callable[[], None]) -> None:
        self._session, self._thinker, self._on_stop = session, thinker, on_stop
        self._asked_at: int | None = None  # the session's revision
        self._stopped: tuple[int, Decision, Assessment] | None = None

    @property
    def objection(self) -> tuple[Decision, Assessment] | None:
        """The blunder that the tutor has stopped in this position, with its assessment. None if none."""
        stopped = self._stopped
        return stopped[1:] if stopped and stopped[0] == self._session.revision else None

    def withdraw(self) -> None:
        """Forgets the blunder that was stopped."""
        self._stopped = None

    def play(self, decision: Decision) -> None:
        """Has the coach check the decision in the background, and plays it unless it is a blunder.

        Raises ValueError if the decision is illegal.
        """
        session = self._session
        if self._asked_at == session.revision and self._thinker.busy:
            return  # The last move is still on its way to the table.
        check(session.hole, decision)
        session.mark_assisted()  # Even its silence tells the player something.
        self._asked_at, self._stopped = session.revision, None
        job = partial(assess, session.view(session.viewer), decision)
        self._thinker.ask(job, partial(self._take, decision))

    def _take(self, decision: Decision, assessment: Assessment) -> None:
        if self._asked_at != self._session.revision:
            return
        if assessment.grade == Grade.BLUNDER:
            self._session.mark_advised()  # Ruling one move out may leave only the right one.
            self._stopped = self._session.revision, decision, assessment
            self._on_stop()
        else:
            self._session.play(*decision)
