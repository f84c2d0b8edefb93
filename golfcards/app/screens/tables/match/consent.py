"""Asks the player once before help, such as a hint, causes their match to be marked as assisted."""

from collections.abc import Callable
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.help_questions import REACHABLE, TUTOR, Help, ask_before_help
from golfcards.session.session import Session
from golfcards.session.tour import challenge_of


class Consent:
    """Gets the player's consent to help, such as a hint, that would mark their match as assisted.

    It remembers which help they have declined in this match.
    """

    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage, self._session = stage, session
        self._declined: set[Help] = set()  # of the help that the settings switch on

    def ask(self, kind: Help, act: Callable[[], None], is_help: bool = True) -> None:
        """Calls `act` to give the player some help, such as a hint or an undo.

        If that would turn a match that counts in full into an assisted one, the player must confirm first.
        """
        if is_help and self._session.game.details.is_clean:
            ask_before_help(self._stage, self._session.game, kind, act)
        else:
            act()

    def allows(self, kind: Help) -> bool:
        """Whether a kind of help that the settings switch on, such as the tutor, may be used in this match.

        It may if it is on, the player has not declined it, and the match is already assisted or is practice.
        """
        return kind in self._wanted() and not self._session.game.details.is_clean

    def ask_about_settings(self) -> None:
        """Asks whether the player wants help that is on in their settings, such as the tutor, in this match.

        It asks only while the match still counts in full, since a yes marks the match as assisted.
        """
        session = self._session
        if session.game.details.is_clean and session.may_act and (wanted := self._wanted()):
            self._declined.add(wanted[0])  # unless they say yes
            ask_before_help(self._stage, self._session.game, wanted[0], partial(self._accept, wanted[0]))

    def _accept(self, kind: Help) -> None:
        self._declined.remove(kind)
        self._session.mark_assisted()

    def _wanted(self) -> list[Help]:
        """The kinds of help, such as the tutor, that the player has switched on in the settings.

        Those that this game lacks, or that the player has declined for this match, are left out. A challenge
        has none, since they go by the score and not by its goal.
        """
        if challenge_of(self._session.game):
            return []
        settings, spec = self._stage.settings, self._session.game.spec
        is_on = {TUTOR: settings.tutor and spec.scale, REACHABLE: settings.show_reachable and spec.has_par}
        return [kind for kind in is_on if is_on[kind] and kind not in self._declined]
