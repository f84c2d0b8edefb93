"""The whole scorecard of a match."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from golfcards.app.controls import Action
from golfcards.app.dialogs.dialog import FOOT, MARGIN, TOP, Dialog
from golfcards.app.dialogs.message import dismiss
from golfcards.app.inputs import COMMAND
from golfcards.core.details import Details
from golfcards.games.solitaire.rules import RATED_HOLES
from golfcards.session.session import Session
from golfcards.table.paint import theme
from golfcards.table.scorecard import Scorecard, verdict

if TYPE_CHECKING:
    from golfcards.app.app import App

_RATINGS = "Five holes: under 10 is competitive, under 5 strong, and five clears exceptional."


def _standing(details: Details) -> list[str]:
    if details.practice:
        return ["practice, which is not recorded"]
    return ["assisted"] if details.assisted else []


class ScoresDialog(Dialog):
    def __init__(self, app: "App", session: Session, actions: Sequence[Action]) -> None:
        super().__init__(app)
        self._session, self._actions = session, actions

    def arrange(self) -> None:
        game = self._session.game
        card = Scorecard.of(self._session, self.app.settings.show_par)
        many, font = card.holes > 9, self.app.painter.font(theme.BODY, True)
        longest = max(font.size(row.name)[0] for row in card.rows) / self.app.painter.scale
        names = min(max(longest + 24, 80), 150 if many else 230)
        width = min(max(names + card.holes * 46 + 110, 560), 780)
        table = (len(card.rows) + 1) * (36 if len(card.rows) > 4 else 42)
        rated = game.spec.name == "solitaire" and card.holes == RATED_HOLES
        notes = [
            card.legend,
            *[_RATINGS] * rated,
            " · ".join([game.options.summary(), *_standing(game.details)]),
        ]
        note, room = "\n".join(notes), self.px(width - 2 * MARGIN)
        below = (
            self.app.painter.text(note, theme.SMALL, theme.PENCIL, wrap=room).height / self.app.painter.scale
        )
        self.sheet(width, TOP + table + below + 12 + FOOT, verdict(self._session))
        rect = self.at(MARGIN, TOP, width - 2 * MARGIN, table)
        card.draw(self.canvas, rect, range(card.holes), self.px(names), theme.BODY - 2 * many)
        self.canvas.paragraph(
            note, room, theme.SMALL, theme.PENCIL, topleft=self.point(MARGIN, TOP + table + 10)
        )
        back = self.closing(dismiss("See the table" if self._actions else "Close", primary=not self._actions))
        self.foot(list(map(self.closing, self._actions)) or [back], [back] if self._actions else [])

    def on_key(self, event: Event) -> bool:
        """Undo works here too, since this dialog may come up by itself."""
        if event.key == pygame.K_z and event.mod & COMMAND:
            self.close()
            return self.app.top.on_key(event)
        return False
