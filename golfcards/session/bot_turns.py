"""Lets the bots of a session take their turns, at a pace that a person can follow."""

from functools import partial

from golfcards.core.hole import Move
from golfcards.games.bot import Bot
from golfcards.session.session import Session
from golfcards.session.thinker import Thinker


class BotTurns:
    """Plays the bots' turns: gets each move from the background process, and makes it after a short delay."""

    def __init__(self, session: Session, thinker: Thinker) -> None:
        self._session, self._thinker = session, thinker
        self._revision = session.revision  # of the position that the next two belong to
        self._waited = 0.0
        self._move: Move | None = None

    def update(self, seconds: float, pause: float) -> None:
        """Advances the timer by `seconds`, and plays the bot's move once it is chosen and the delay is over.

        The delay is `pause` seconds. When people share the screen, the secret cards of the one who has just
        moved are hidden after the same delay.
        """
        session = self._session
        if self._revision != session.revision:
            self._revision, self._waited, self._move = session.revision, 0, None
        self._waited += seconds
        if session.lingering:
            if self._waited >= pause:
                session.drop_curtain()
                self._waited = 0
            return
        seat = session.seat_to_move
        if seat is None or not (level := session.seats[seat].level):
            return
        if self._move is None:
            if not self._thinker.busy:
                bot = Bot(session.game.spec.name, level, session.game.details.bot_seed)
                self._thinker.ask(
                    partial(bot.decide, session.view(seat)), partial(self._take, session.revision)
                )
        elif self._waited >= pause:
            session.play(self._move)

    def _take(self, revision: int, move: Move) -> None:
        if revision == self._session.revision:
            self._move = move
