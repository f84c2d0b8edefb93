"""The bar below a table in large text: words flow round the buttons, and go on in pages."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from golfcards.app.screen import Screen
from golfcards.app.screens.tables.large import flow
from golfcards.app.screens.tables.passage import BarContents
from golfcards.core.messages import Text, Words, shown
from golfcards.table.action import Action
from golfcards.table.paint import theme
from golfcards.table.sides import mirrored

_MARGIN, _EDGE = 12, 5  # units: at each side, and above and below
_FEWEST_ROWS = 2
_TALLEST, _TALLEST_TO_READ = 0.24, 0.36  # of the window's height: in play, and in a lesson or a review
_NARROWEST_TEXT = 0.25  # of a row


def _more(page: int, pages: int) -> Text:
    # Translators: a button that turns to the next page of a long text, as in "More 1/3".
    return Text("More {page}/{pages}", page=page, pages=pages)


class _Plan(NamedTuple):
    """Each row's height, the width left for its words, and its buttons with their distance from its end."""

    heights: list[int]
    widths: list[int]
    buttons: list[list[tuple[Action, int]]]


class BottomBar:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._painter, self._px = screen, screen.stage.painter, screen.px
        self.height = 0
        self._page, self._paged = 0, [""]
        self._leads = False  # "More" has taken the primary button's part

    def wanted_height(self, contents: BarContents) -> int:
        """The least height that shows everything at once, or else the most that the cards can spare."""
        needed = [each for each in contents.passages if not each.is_extra]
        share = _TALLEST_TO_READ if contents.is_lesson or contents.has_foot else _TALLEST
        most = self._screen.stage.area.height * share - self._frame(contents)
        plan = self._plan(contents.actions, 0)
        while not (any(plan.widths) and flow.fit(self._painter, needed, plan.widths) is not None):
            taller = sum(plan.heights) + flow.row_height(self._painter)
            if taller > most:
                plan = self._paged_plan(contents, sum(plan.heights))
                break
            plan = self._plan(contents.actions, taller)
        return sum(plan.heights) + self._frame(contents)

    def lay(self, contents: BarContents) -> Rect:
        """Lays out the bar, and returns the row at its foot that is left to the screen."""
        screen, painter, px = self._screen, self._painter, self._px
        window, room = screen.stage.area, self.height - self._frame(contents)
        bar = Rect(0, window.bottom - self.height, window.width, self.height)
        if contents.is_lesson:
            screen.canvas.paper(bar.inflate(-px(8), -px(4)))
        else:
            screen.canvas.box(bar, theme.SHADE)
        plan, pieces = self._set(contents, room)
        row = Rect(px(_MARGIN), bar.top + px(_EDGE) + (room - sum(plan.heights)) // 2, self._width, 0)
        for at, (height, buttons) in enumerate(zip(plan.heights, plan.buttons, strict=True)):
            row = Rect(row.left, row.bottom, row.width, height)
            is_left_handed = screen.stage.settings.left_handed
            shift = row.width - plan.widths[at] if is_left_handed else 0
            for piece in pieces:
                if piece.row == self._page * len(plan.heights) + at:
                    flow.write_piece(screen.canvas, piece, row.move(shift, 0))
            for each, from_end in buttons:
                place = row.move_to(width=self._button_width(each.label)).move_to(right=row.right - from_end)
                place = mirrored(place, row) if is_left_handed else place
                style = "primary" if each.primary else "paper" if contents.is_lesson else "felt"
                screen.controls.append(flow.button(painter, each.key, each.label, each.action, place, style))
        foot = flow.row_height(painter, has_buttons=True)
        return Rect(row.left, bar.bottom - px(_EDGE) - foot, row.width, foot)

    def _set(self, contents: BarContents, room: int) -> tuple[_Plan, list[flow.Piece]]:
        """Sets the words in `room` pixels of height: whole, or without the extras, or else in pages."""
        needed = [each for each in contents.passages if not each.is_extra]
        if (words := [shown(each.words) for each in needed]) != self._paged:
            self._page, self._paged = 0, words
        plan = self._plan(contents.actions, room)
        choices = contents.passages, contents.instead or needed, needed
        for passages in choices if any(plan.widths) else ():
            if (pieces := flow.fit(self._painter, passages, plan.widths)) is not None:
                self._page = 0
                return plan, pieces
        plan = self._paged_plan(contents, room)
        pieces = flow.flow(self._painter, needed, plan.widths, run_on=True)
        pages = pieces[-1].row // len(plan.widths) + 1 if pieces else 1
        self._page %= pages
        leads = contents.is_lesson and self._page < pages - 1 and any(a.primary for a in contents.actions)

        self._leads = leads

        def final(action: Action) -> Action:
            if action.key == "more":
                return action._replace(label=_more(self._page + 1, pages), primary=leads)
            return action._replace(primary=action.primary and not leads)

        return plan._replace(buttons=[[(final(a), x) for a, x in row] for row in plan.buttons]), pieces

    def _turn_page(self) -> None:
        self._page, self._screen.stale = self._page + 1, True
        if self._leads:  # After the last page, Enter goes on with the lesson.
            self._screen.focus = None

    def _paged_plan(self, contents: BarContents, height: int) -> _Plan:
        actions = [Action("more", _more(8, 8), self._turn_page), *contents.actions]
        plan = self._plan(actions, height)
        return (
            plan
            if any(plan.widths)
            else self._plan(actions, sum(plan.heights) + flow.row_height(self._painter))
        )

    def _plan(self, actions: Sequence[Action], height: int) -> _Plan:
        """Packs the buttons into the lowest rows from the right, and adds rows above them up to `height`."""
        plan, gap = _Plan([], [], []), self._px(flow.GAP)
        for each in reversed(actions):
            skipped = sum(max(map(self._button_width, labels)) + gap for labels in each.skips)
            width = self._button_width(each.label)
            if not plan.widths or skipped + width > plan.widths[0]:
                skipped = 0 if plan.widths or skipped + width > self._width else skipped
                self._add_row(plan, has_buttons=True)
            plan.buttons[0].insert(0, (each, self._width - plan.widths[0] + skipped))
            plan.widths[0] -= skipped + width + gap
        plan.widths[:] = [each if each >= self._width * _NARROWEST_TEXT else 0 for each in plan.widths]
        while (
            len(plan.heights) < _FEWEST_ROWS or sum(plan.heights) + flow.row_height(self._painter) <= height
        ):
            self._add_row(plan, has_buttons=False)
        return plan

    def _add_row(self, plan: _Plan, has_buttons: bool) -> None:
        plan.heights.insert(0, flow.row_height(self._painter, has_buttons))
        plan.widths.insert(0, self._width)
        plan.buttons.insert(0, [])

    @property
    def _width(self) -> int:
        return self._screen.stage.area.width - 2 * self._px(_MARGIN)

    def _button_width(self, label: Words) -> int:
        return min(flow.button_width(self._painter, label), self._width)

    def _frame(self, contents: BarContents) -> int:
        """The height that the bar needs beside its rows of words and buttons."""
        return 2 * self._px(_EDGE) + flow.row_height(self._painter, has_buttons=True) * contents.has_foot
