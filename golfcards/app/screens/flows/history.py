"""Reading the history for a screen that shows it."""

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.message import say
from golfcards.storage.history import Unreadable
from golfcards.storage.result import Result
from golfcards.storage.store import Store


def results_or_excuse(stage: Stage, store: Store) -> list[Result] | None:
    """Everybody's results, or None after telling the player why they can't be read."""
    try:
        return store.results.all()
    except Unreadable as error:
        say(stage, "Your record can’t be shown", f"{error} Nothing in it has been changed.")
        return None
