"""How fast the bots move at a table."""

from golfcards.app.screens.tables.table import Table
from golfcards.core.messages import Text
from golfcards.session.bot_turns import BotTurns
from golfcards.session.opponent import OpponentTurns
from golfcards.session.session import Session
from golfcards.session.thinker import Thinker
from golfcards.table.action import Action

_PAUSE_FACTORS = {"fast": 0.35, "normal": 1, "slow": 1.9}


class BotPace:
    """Times the bots' moves: at the speed chosen in the settings, or at once if the player skips ahead."""

    def __init__(self, table: Table, session: Session, thinker: Thinker) -> None:
        self._table, self._session = table, session
        self._bots = BotTurns(session, thinker)
        self.opponent = OpponentTurns(session.game, thinker)  # in a game for one, on the same deals
        self.is_skipping = False

    def skip_action(self) -> Action | None:
        """The "Skip to the end" button, while only bots have moves left in the hole. Otherwise None."""
        session = self._session
        if not (self._table.layout.only_bots_are_left and session.people):
            return None
        if session.person_to_move or self.is_skipping:
            return None
        return Action("skip", Text("Skip to the end"), self._skip, primary=True)

    def _skip(self) -> None:
        self.is_skipping = self._table.stale = True

    def after_move(self) -> None:
        """While the player is skipping the bots' turns, shows the move just made without animation.

        The skipping ends when the hole does, or when it is a person's turn.
        """
        if self.is_skipping:
            self._table.jump()
            self.is_skipping = self._session.seat_to_move is not None and not self._session.person_to_move

    def update(self, seconds: float) -> None:
        table, lingered = self._table, self._session.lingering
        usual = table.scene.bot_pause
        pause = 0 if self.is_skipping else usual * _PAUSE_FACTORS[table.stage.settings.bot_pace]
        if not table.scene.holds_play:
            # However fast the bots are, a person gets time to see their own move before the curtain falls.
            self._bots.update(seconds, max(pause, usual) if lingered else pause)
        table.stale |= self.opponent.update()
        table.stale |= lingered != self._session.lingering
