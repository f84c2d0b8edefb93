"""Asks the player once before help makes their match assisted."""

from collections.abc import Callable
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.standing import REACHABLE, TUTOR, Help, ask_before_help
from golfcards.session.session import Session


class Consent:
    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage, self._session = stage, session
        self._declined: set[Help] = set()  # of the help that the settings switch on

    def ask(self, kind: Help, act: Callable[[], None], is_help: bool = True) -> None:
        """Acts at once, unless this would be the match's first help."""
        if is_help and self._session.game.details.is_clean:
            ask_before_help(self._stage, kind, act)
        else:
            act()

    def allows(self, kind: Help) -> bool:
        """Whether the tutor, or the best reachable score, is at work in this match."""
        return kind in self._wanted() and not self._session.game.details.is_clean

    def ask_about_settings(self) -> None:
        """Help that the settings switch on waits until the player lets it into a clean match."""
        session = self._session
        if session.game.details.is_clean and session.may_act and (wanted := self._wanted()):
            self._declined.add(wanted[0])  # unless they say yes
            ask_before_help(self._stage, wanted[0], partial(self._accept, wanted[0]))

    def _accept(self, kind: Help) -> None:
        self._declined.remove(kind)
        self._session.mark_assisted()

    def _wanted(self) -> list[Help]:
        settings, spec = self._stage.settings, self._session.game.spec
        is_on = {TUTOR: settings.tutor and spec.scale, REACHABLE: settings.show_reachable and spec.has_par}
        return [kind for kind in is_on if is_on[kind] and kind not in self._declined]
