"""Hints: what the strongest bot would do in the player's place, seeing only what the player sees."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from golfcards.core.details import LEVELS
from golfcards.core.hole import Move
from golfcards.core.messages import Fact, Words
from golfcards.games.bot import Bot
from golfcards.session.session import Session
from golfcards.session.thinker import Thinker


class Advice(NamedTuple):
    """A hint: the moves to make, and why."""

    moves: tuple[Move, ...]  # one decision at the table
    reason: Words


class Hints:
    """Has the background process work out a hint when the player asks, and passes the hint to `on_advice`."""

    def __init__(self, session: Session, thinker: Thinker, on_advice: Callable[[Advice], None]) -> None:
        self._session, self._thinker, self._on_advice = session, thinker, on_advice
        self._bot = Bot(session.game.spec.name, LEVELS[-1], session.game.details.bot_seed)
        self._asked_at: int | None = None  # the session's revision

    @property
    def thinking(self) -> bool:
        """Whether a hint for the current position has been asked for and is still being worked out."""
        return self._asked_at == self._session.revision and self._thinker.busy

    def ask(self) -> None:
        """Requests a hint, and marks the match as assisted. If a move is made first, the hint is dropped."""
        session = self._session
        if session.may_act and not self.thinking:
            session.mark_advised()
            self._asked_at = session.revision
            self._thinker.ask(partial(self._bot.decide_with_reason, session.view(session.viewer)), self._take)

    def _take(self, answer: tuple[Move, Fact]) -> None:
        """Receives the move and reason that the bot chose for a hint, and passes them to `on_advice`.

        If the move is only the first of two that make one decision, the bot is first asked for the second.
        """
        (move, reason), session = answer, self._session
        if self._asked_at != session.revision:
            return
        if not move.is_half_a_decision:
            self._on_advice(Advice((move,), reason))
            return
        now = session.view(session.viewer)
        halfway = session.game.after(str(move)).hole.view(now.seat, now.hole, now.totals)
        self._thinker.ask(partial(self._bot.decide, halfway), partial(self._take_rest, move, reason))

    def _take_rest(self, first: Move, reason: Fact, second: Move) -> None:
        if self._asked_at == self._session.revision:
            self._on_advice(Advice((first, second), reason))
