"""Opens the events of the Tours."""

from golfcards.app.screen import Stage
from golfcards.app.screens.routes import Routes
from golfcards.progress.referee import Referee
from golfcards.session.tour import Event


class Tour:
    """Introduces, starts and resumes the events of the Tours."""

    def __init__(self, stage: Stage, go: Routes, referee: Referee) -> None:
        self._stage, self._go, self._referee = stage, go, referee

    def open(self, event: Event) -> None:
        raise NotImplementedError
