"""The dialog that shows a match's whole scorecard."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import Rect

from golfcards.app.screen import Stage
from golfcards.app.screens.dialogs.dialog import FOOT, MARGIN, TOP, WIDEST, Dialog
from golfcards.app.screens.routes import Routes
from golfcards.app.widgets.controls import Button
from golfcards.core.commands import Command, Handlers
from golfcards.core.details import people_at
from golfcards.core.game import Game
from golfcards.core.given import any_given
from golfcards.core.messages import Counted, Joined, Text, TextFor, Words
from golfcards.core.phrases import day_in_words, dotted
from golfcards.core.scorecard import Scorecard
from golfcards.core.text import number
from golfcards.session.analysis import is_coached
from golfcards.session.outcome import has_beaten_the_bots
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.scorecard import PLACE_WIDTH, draw_scorecard

_RESULT = 32  # the type size of a final result
_EXTRAS = 42  # units, for the row that a final scorecard gains
_CAVEAT = 24  # units, for a line under the result
_NET_COLUMN = 54  # units, for what was given and for the net total
_COPY = 120  # units, at least, for the button that copies the result
_COPY_LABEL = Text("Copy result")
_VERDICT_LABEL = Text("The coach’s verdict: was it you, or the cards?")


def _terms(game: Game) -> Words:
    """The line of small print under a scorecard, which says under what conditions the match was played.

    It gives the date of a daily round, the rules, and whether the match was practice or played with help.
    """
    details, occasion, standing = game.details, None, None
    if details.daily:
        occasion = Text("The daily of {day}", day=day_in_words(date.fromisoformat(details.daily)))
    if details.practice and people_at(details.seats):
        standing = Text("practice, which is not recorded")
    elif details.assisted:
        standing = Text("assisted")
    net = Text("places and marks go by net scores") if any_given(details.seats) else None
    friend = Text("your friend had help") if details.to_beat_helped else None
    return dotted(occasion, game.options.summary(leave_out=("players",)), net, standing, friend)


def _why_win_does_not_count(game: Game) -> Words:
    """A sentence on why the player's win over the bots does not count towards the levels they have beaten.

    It is empty if the win does count, or if there was no such win.
    """
    if not has_beaten_the_bots(game):
        return ""
    if game.details.practice:
        return Text("This was practice, so the win does not count.")
    if game.details.assisted:
        return Text("This match was assisted, so the win does not count on the ladder.")
    if any_given(game.details.seats):
        return Text("A win on net totals does not count on the ladder.")
    if len(people_at(game.details.seats)) > 1:
        return Text("With friends at the table, a win does not count on the ladder.")
    return ""


def _streak_in_words(days: int) -> Text:
    if days == 1:
        return Text("First day of a streak")
    return Counted("{count} day in a row", "{count} days in a row", days)


class ScoresDialog(Dialog):
    """The dialog that shows the scorecard: every hole's scores, the result so far, and buttons to go on.

    If `go` is given and the match is over, it also has buttons to open the coach's verdict and to copy the
    result for a friend.
    """

    def __init__(
        self,
        stage: Stage,
        game: Game,
        card: Scorecard,
        actions: Sequence[Action],
        go: Routes | None = None,
        streak: int = 0,
    ) -> None:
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
        game, card, many = self._game, self._card, self._card.holes > 9
        right, left = self._buttons()
        longest = max(self.text_width(row.name, theme.BODY) for row in card.rows)
        names = min(max(longest + 24 + PLACE_WIDTH, 80), 150 if many else 230)
        for_buttons = max(
            170 * len(self._actions), self.width_for_foot([*left, *right]), self._extras_width()
        )
        beside = 2 * _NET_COLUMN if any_given(game.details.seats) else 0
        names = min(names, 110) if many and beside else names
        width = min(max(names + card.holes * 46 + 110 + beside, 560, for_buttons), WIDEST)
        table = (len(card.rows) + 1) * (36 if len(card.rows) > 4 else 42)
        note, inner = Joined("\n", (card.legend, _terms(game))), width - 2 * MARGIN
        top = TOP + (_CAVEAT if self._caveat else 0)
        below = self.text_height(note, theme.SMALL, inner) + 12 + FOOT + (_EXTRAS if self._go else 0)
        title_size = _RESULT if game.seat_to_move is None else theme.HEADING
        self.sheet(width, top + table + below, card.verdict, title_size)
        room = self.px(inner)
        self.canvas.text(self._caveat, theme.BODY, theme.INK, True, room, midleft=self.point(MARGIN, TOP + 4))
        rect, size = self.at(MARGIN, top, inner - beside, table), theme.BODY - 2 if many else theme.BODY
        draw_scorecard(card, self.canvas, rect, range(card.holes), self.px(names), size)
        if beside:
            self._lay_net(rect, size)
        if self._streak:
            words = _streak_in_words(self._streak)
            self.canvas.pill(words, theme.GOLD, theme.INK, theme.BODY, midtop=self.point(width / 2, -14))
        self.canvas.paragraph(
            note, room, theme.SMALL, theme.PENCIL, topleft=self.point(MARGIN, top + table + 10)
        )
        if self._go:
            self._lay_extras(self._go, self.size[1] - FOOT - _EXTRAS + 8)
        self.foot(right, left)

    def _lay_net(self, scores: Rect, size: float) -> None:
        """Adds two columns at the right of the scores: what each was given so far, and the net total."""
        canvas, px, rows = self.canvas, self.px, self._card.rows
        width, height = px(_NET_COLUMN), scores.height / (len(rows) + 1)
        given_x, net_x, y = scores.right + width / 2, scores.right + width * 1.5, scores.top + height / 2
        canvas.box(Rect(scores.right + px(2), scores.top, 2 * width - px(2), height), theme.GREEN, 5)
        for words, x in ((TextFor("scorecard", "Given"), given_x), (TextFor("scorecard", "Net"), net_x)):
            canvas.text(words, size - 2, theme.IVORY, True, width - px(4), center=(x, y))
        for row in rows:
            y += height
            canvas.box(Rect(scores.right, y + height / 2 - 1, 2 * width, max(px(1), 1)), theme.RULED)
            if row.given:
                signed = f"+{row.given}" if row.given > 0 else number(row.given)
                canvas.text(signed, size, theme.PENCIL, center=(given_x, y))
            total, colour = number((row.total or 0) + row.given), theme.GREEN if row.leads else theme.INK
            canvas.text(total, size + 2, colour, True, center=(net_x, y))

    def _buttons(self) -> tuple[list[Action], list[Action]]:
        """The buttons at the bottom right, and those at the bottom left."""
        if not self._actions:
            return [Action("back", Text("Close"), self.close, primary=True)], []
        has_primary = any(each.primary for each in self._actions)
        back = Action("back", Text("See the table"), self.close, primary=not has_primary)
        return list(map(self.closing, self._actions)), [back]

    def _extras_width(self) -> float:
        """The width that the dialog needs for its verdict and "Copy result" buttons, or 0 without them."""
        if not self._go:
            return 0
        copy = self.button_width(_COPY_LABEL, least=_COPY)
        return self.button_width(_VERDICT_LABEL, least=0) + 8 + copy + 2 * MARGIN

    def _lay_extras(self, go: Routes, y: float) -> None:
        """Adds the two buttons of a final scorecard: the coach's verdict, and copying the result."""
        copy_width = self.button_width(_COPY_LABEL, least=_COPY)
        width = self.size[0] - 2 * MARGIN - copy_width - 8
        if is_coached(self._game):
            rect, show = self.at(MARGIN, y, width, 34), partial(go.reviews.verdict, self._game)
            self.controls.append(Button("verdict", _VERDICT_LABEL, rect, show, "chosen"))
        rect, copy = (
            self.at(MARGIN + width + 8, y, copy_width, 34),
            partial(go.friends.copy_result, self._game),
        )
        self.controls.append(Button("copy", _COPY_LABEL, rect, copy))

    def commands(self) -> Handlers:
        """The usual keyboard commands of a dialog, plus Undo, which closes the scorecard and undoes a move.

        The scorecard may open by itself after a move, just as the player wants to take that move back.
        """
        return super().commands() | {Command.UNDO: self._undo}

    def _undo(self) -> None:
        self.close()
        if undo := self.stage.top.commands().get(Command.UNDO):
            undo()
