"""The scorecard and the line of text about par, for the screen of a match in play."""

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs import help_questions
from golfcards.app.screens.tables.match.consent import Consent
from golfcards.core.messages import Text, Words
from golfcards.core.scorecard import Scorecard
from golfcards.session.pars import best_score, pars
from golfcards.session.scores import scorecard
from golfcards.session.session import Session


class Scores:
    """Caches a match's scorecard and its line of text about par, the best possible score.

    Working them out may run the solver, which is too slow to do each time the screen is laid out.
    """

    def __init__(self, stage: Stage, session: Session, consent: Consent) -> None:
        self._stage, self._session, self._consent = stage, session, consent
        self.card: Scorecard
        self.par_line: Words = ""  # by the settings: a finished hole's par, or the best score still reachable

    def work_out(self) -> None:
        """Recomputes the scorecard and the text about par. Call it after a move or a change of settings."""
        self.card = scorecard(self._session.game, self._stage.settings.show_par)
        self.par_line = self._par_line()

    def _par_line(self) -> Words:
        session, spec = self._session, self._session.game.spec
        if spec.has_par and session.seat_to_move is None:
            if not self._stage.settings.show_par:
                return ""
            par = pars(session.game, session.index + 1)[-1]
            if session.hole.scores()[0] == par:
                return Text("You made par.")
            return Text("Par, with every card known, was {par}.", par=par)
        if self._consent.allows(help_questions.REACHABLE):
            return Text("best still reachable: {score}", score=best_score(spec.name, session.hole))
        return ""
