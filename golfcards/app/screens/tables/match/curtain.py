"""The curtain, which hides a player's cards while a shared screen is passed to them."""

from golfcards.app.screens.tables.status_bar import Status
from golfcards.app.screens.tables.table import Table
from golfcards.core.messages import Text
from golfcards.core.names import Names
from golfcards.session.session import Session
from golfcards.table.action import Action


class Curtain:
    """Asks people who share a screen to pass it to the next player, and offers a "Show my cards" button."""

    def __init__(self, table: Table, session: Session) -> None:
        self._table, self._session = table, session

    @property
    def awaits_player(self) -> bool:
        """Whether the cards are hidden until the person whose turn it is presses "Show my cards"."""
        return self._session.covered and self._session.person_to_move

    def status(self) -> Status:
        name = Names(self._session.seats).name(self._session.viewer)
        uncover = Action("uncover", Text("Show my cards"), self._uncover, primary=True)
        return Status(Text("Pass to {name}.", name=name), Text("Everybody else, look away."), [uncover])

    def _uncover(self) -> None:
        self._session.uncover()
        self._table.stale = True
        self._table.stage.guard.screen_changed()
