"""Asks the player once before help makes their match assisted."""

from collections.abc import Callable
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.help_questions import REACHABLE, TUTOR, Help, ask_before_help
from golfcards.session.session import Session


class Consent:
    """Knows which help the player has agreed to in one match, and asks about the rest."""

    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage, self._session = stage, session
        self._declined: set[Help] = set()  # of the help that the settings switch on

    def ask(self, kind: Help, act: Callable[[], None], is_help: bool = True) -> None:
        """Calls `act`, but asks the player first if that would be the match's first help."""
        if is_help and self._session.game.details.is_clean:
            ask_before_help(self._stage, kind, act)
        else:
            act()

    def allows(self, kind: Help) -> bool:
        """Whether this help from the settings, such as the tutor, is on and has been let into the match."""
        return kind in self._wanted() and not self._session.game.details.is_clean

    def ask_about_settings(self) -> None:
        """Asks whether help that is on in the settings may be used in a match that has had none."""
        session = self._session
        if session.game.details.is_clean and session.may_act and (wanted := self._wanted()):
            self._declined.add(wanted[0])  # unless they say yes
            ask_before_help(self._stage, wanted[0], partial(self._accept, wanted[0]))

    def _accept(self, kind: Help) -> None:
        self._declined.remove(kind)
        self._session.mark_assisted()

    def _wanted(self) -> list[Help]:
        """The help that is on in the settings, that this game has, and that has not been declined."""
        settings, spec = self._stage.settings, self._session.game.spec
        is_on = {TUTOR: settings.tutor and spec.scale, REACHABLE: settings.show_reachable and spec.has_par}
        return [kind for kind in is_on if is_on[kind] and kind not in self._declined]
