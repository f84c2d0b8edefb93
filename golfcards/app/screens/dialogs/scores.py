"""The whole scorecard of a match."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, Dialog
from golfcards.app.screens.dialogs.message import dismiss
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import Details, people_at
from golfcards.core.game import Game
from golfcards.core.messages import shown
from golfcards.core.scorecard import Scorecard
from golfcards.core.text import day_in_words
from golfcards.session.analysis import is_coached
from golfcards.session.outcome import has_beaten_the_bots
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scorecard import PLACE_WIDTH, draw_scorecard

_RESULT = 32  # the type size of a final result
_EXTRAS = 42  # units, for the row that a final scorecard gains
_CAVEAT = 24  # units, for a line under the result
_COPY = 120  # units, for the button in it


def _occasion(details: Details) -> list[str]:
    return [f"The daily of {day_in_words(date.fromisoformat(details.daily))}"] if details.daily else []


def _standing(details: Details) -> list[str]:
    if details.practice and people_at(details.seats):
        return ["practice, which is not recorded"]
    return ["assisted"] if details.assisted else []


def _why_win_does_not_count(game: Game) -> str:
    """Empty unless a person has beaten every bot in a match that leaves the ladder as it is."""
    if not has_beaten_the_bots(game):
        return ""
    if game.details.practice:
        return "This was practice, so the win does not count."
    if game.details.assisted:
        return "This match was assisted, so the win does not count on the ladder."
    if len(people_at(game.details.seats)) > 1:
        return "With friends at the table, a win does not count on the ladder."
    return ""


class ScoresDialog(Dialog):
    def __init__(
        self,
        stage: Stage,
        game: Game,
        card: Scorecard,
        actions: Sequence[Action],
        go: Routes | None = None,
        streak: int = 0,
    ) -> None:
        """With `go`, a final scorecard leads on to the coach's verdict, and can be copied for a friend."""
        super().__init__(stage)
        self._game, self._card, self._actions = game, card, actions
        self._streak = streak  # of dailies
        has_result = game.seat_to_move is None and any(seat.is_person for seat in game.details.seats)
        self._go = go if has_result else None
        self._caveat = _why_win_does_not_count(game)

    def on_top(self) -> None:
        if self._go:
            self._go.matches.note_last_scorecard(self._game)

    def arrange(self) -> None:
        game, card = self._game, self._card
        many, font = card.holes > 9, self.stage.painter.font(theme.BODY, True)
        longest = max(font.size(shown(row.name))[0] for row in card.rows) / self.stage.painter.scale
        names = min(max(longest + 24 + PLACE_WIDTH, 80), 150 if many else 230)
        width = min(max(names + card.holes * 46 + 110, 560, 170 * len(self._actions)), 780)
        table = (len(card.rows) + 1) * (36 if len(card.rows) > 4 else 42)
        terms = " · ".join([*_occasion(game.details), str(game.options.summary()), *_standing(game.details)])
        note, room = f"{card.legend}\n{terms}".strip(), self.px(width - 2 * MARGIN)
        below = (
            self.stage.painter.text(note, theme.SMALL, theme.PENCIL, wrap=room).height
            / self.stage.painter.scale
        )
        top = TOP + (_CAVEAT if self._caveat else 0)
        self.sheet(
            width,
            top + table + below + 12 + FOOT + (_EXTRAS if self._go else 0),
            card.verdict,
            _RESULT if game.seat_to_move is None else theme.HEADING,
        )
        self.canvas.text(self._caveat, theme.BODY, theme.INK, True, room, midleft=self.point(MARGIN, TOP + 4))
        rect = self.at(MARGIN, top, width - 2 * MARGIN, table)
        draw_scorecard(
            card, self.canvas, rect, range(card.holes), self.px(names), theme.BODY - 2 if many else theme.BODY
        )
        if self._streak:
            words = "First day of a streak" if self._streak == 1 else f"{self._streak} days in a row"
            self.canvas.pill(words, theme.GOLD, theme.INK, theme.BODY, midtop=self.point(width / 2, -14))
        self.canvas.paragraph(
            note, room, theme.SMALL, theme.PENCIL, topleft=self.point(MARGIN, top + table + 10)
        )
        if self._go:
            self._lay_extras(self._go, self.size[1] - FOOT - _EXTRAS + 8)
        has_primary = any(each.primary for each in self._actions)
        back = self.closing(
            dismiss("back", "See the table" if self._actions else "Close", primary=not has_primary)
        )
        self.foot(list(map(self.closing, self._actions)) or [back], [back] if self._actions else [])

    def _lay_extras(self, go: Routes, y: float) -> None:
        width = self.size[0] - 2 * MARGIN - _COPY - 8
        if is_coached(self._game):
            words, rect = "The coach’s verdict: was it you, or the cards?", self.at(MARGIN, y, width, 34)
            self.controls.append(
                Button("verdict", words, rect, partial(go.reviews.verdict, self._game), "chosen")
            )
        rect, copy = self.at(MARGIN + width + 8, y, _COPY, 34), partial(go.friends.copy_result, self._game)
        self.controls.append(Button("copy", "Copy result", rect, copy))

    def commands(self) -> Handlers:
        """Undo works here too, since this dialog may come up by itself."""
        return super().commands() | {Command.UNDO: self._undo}

    def _undo(self) -> None:
        self.close()
        if undo := self.stage.top.commands().get(Command.UNDO):
            undo()
