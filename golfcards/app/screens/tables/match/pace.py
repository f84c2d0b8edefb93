"""How fast the bots move at a table."""

from itertools import takewhile

from golfcards.app.screens.tables.table import Table
from golfcards.core.messages import Text
from golfcards.session.bot_turns import BotTurns
from golfcards.session.opponent import OpponentTurns
from golfcards.session.session import Session
from golfcards.session.thinker import Thinker
from golfcards.table.action import Action

_PAUSE_FACTORS = {"fast": 0.35, "normal": 1, "slow": 1.9}
# In seconds, at the normal pace.
_ROUND = 3.5  # for all the bots between two people's turns. It leaves half a second for a slow last thought.
_PLAIN_PAUSE = 1.0  # the most that is set aside for a move to come. One that needs longer borrows from them.
_SHORTEST_PAUSE = 0.08


class BotPace:
    """Times the bots' moves: at the speed chosen in the settings, or at once if the player hurries them.

    The bots between two people's turns share a fixed time, so a large table is no slower than a small one.
    """

    def __init__(self, table: Table, session: Session, thinker: Thinker) -> None:
        self._table, self._session = table, session
        self._bots = BotTurns(session, thinker)
        self.opponent = OpponentTurns(session.game, thinker)  # in a game for one, on the same deals
        self.is_skipping = self._is_hurried = False
        self._spent = self._spent_at_move = 0.0  # seconds of this round: until now, and until its last move
        self._turn = session.seat_to_move, 0  # whose it is, and how many moves they have made in it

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

    def hurry(self) -> None:
        """Lets the bots move without a pause, until it is a person's turn."""
        self._is_hurried = self._session.bot_to_move

    def after_move(self) -> None:
        """Keeps track of the round. While the player is skipping, it shows the move without animation."""
        if self.is_skipping:
            self._table.jump()
        seat, (mover, moves) = self._session.seat_to_move, self._turn
        self._turn = seat, moves + 1 if seat == mover else 0
        if self._is_hurried and not self._session.bot_to_move:
            self._table.stage.guard.screen_changed()  # The rest of a double click must make no move.
        if not self._session.bot_to_move:
            self.is_skipping = self._is_hurried = False
        # Where no person is left to move, each turn is a round of its own.
        only_bots = self._table.layout.only_bots_are_left or not self._session.people
        if not self._session.bot_to_move or (only_bots and seat != mover):
            self._spent = 0
        self._spent_at_move = self._spent

    def _bots_ahead(self) -> int:
        """How many bots sit in a row from the seat to move on."""
        seats, first = self._session.seats, self._session.seat_to_move or 0
        return len(list(takewhile(lambda seat: not seat.is_person, seats[first:] + seats[:first])))

    def _pause(self) -> float:
        """The seconds from the last move to the bot's next: its share of what is left of the round."""
        if self.is_skipping or self._is_hurried:
            return 0
        scene, factor = self._table.scene, _PAUSE_FACTORS[self._table.stage.settings.bot_pace]
        wanted, in_a_turn = scene.bot_pause, scene.moves_in_a_turn
        later_moves = max(self._bots_ahead() * in_a_turn - min(self._turn[1] + 1, in_a_turn), 0)
        share = wanted / (wanted + later_moves * min(wanted, _PLAIN_PAUSE))
        left = _ROUND * factor - self._spent_at_move
        return max(min(wanted * factor, share * left), _SHORTEST_PAUSE * factor)

    def update(self, seconds: float) -> None:
        table, lingered = self._table, self._session.lingering
        waits_for_listener = table.stage.is_speaking and not (self.is_skipping or self._is_hurried)
        if not (table.scene.holds_play or waits_for_listener):
            self._spent += seconds if self._session.bot_to_move else 0
            # However fast the bots are, a person gets time to see their own move before the table passes on.
            self._bots.update(seconds, table.scene.handover_pause if lingered else self._pause())
        if lingered != self._session.lingering:
            self._spent_at_move, table.stale = self._spent, True
        table.stale |= self.opponent.update()
