"""Saves the match in play, and tells the player when help or an already seen deal makes it "assisted"."""

from golfcards.app.screen import Stage
from golfcards.core.game import Game
from golfcards.core.messages import Text, Words
from golfcards.progress.referee import Referee

SEEN_BEFORE = Text("You have seen these cards before, so the match counts as assisted")
_HELPED = Text("This match now counts as assisted")


class Saver:
    """Saves a match through the referee after each change, and announces when it comes to count as assisted.

    If `stored` is False, the match is not saved: only the fact that the player saw its deal is recorded.
    """

    def __init__(self, stage: Stage, referee: Referee, game: Game, stored: bool) -> None:
        self._stage, self._referee, self._game, self._stored = stage, referee, game, stored
        self._was_assisted = game.details.assisted

    def save(self) -> None:
        # Saving may itself make the match assisted, if its deal has been seen.
        self._save_and_announce(_HELPED if self._game.details.assisted else SEEN_BEFORE)

    def check_if_seen(self) -> None:
        """Marks the match as assisted (played with help) if another screen has since revealed its cards."""
        self._referee.secrets.note_table(self._game)
        if self._game.details.assisted and not self._was_assisted:
            self._save_and_announce(SEEN_BEFORE)

    def _save_and_announce(self, if_newly_assisted: Words) -> None:
        if self._stored:
            self._referee.save(self._game)
        else:
            self._referee.secrets.note_table(self._game)
        details = self._game.details
        if details.assisted and not self._was_assisted and not details.practice:
            self._stage.announce(if_newly_assisted)
        self._was_assisted = details.assisted
