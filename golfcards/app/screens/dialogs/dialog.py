"""A sheet of paper in the middle of the window, laid out in units from its own corner."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Rect

from golfcards.app.screen import Screen
from golfcards.app.widgets.controls import Button, Stepper, Switch
from golfcards.core.messages import Words
from golfcards.core.options import Choice, Option, Value
from golfcards.table.action import Action
from golfcards.table.paint import theme

MARGIN, TOP, ROW, FOOT = 24, 62, 36, 64  # units
_ROOM_FOR_TITLE = 140


class Dialog(Screen):
    see_through = True
    size = 0.0, 0.0  # of the sheet, in units
    control_width = 156  # in an option's row

    def sheet(self, width: float, height: float, title: Words, size: float = theme.HEADING) -> None:
        self.size = width, height
        self.canvas.paper(self.at(0, 0, width, height))
        room = self.px(width - 2 * MARGIN)
        self.canvas.text(title, size, theme.GREEN, True, room, midleft=self.point(MARGIN, 32))

    def point(self, x: float, y: float) -> tuple[int, int]:
        centre = self.stage.area.center
        return centre[0] + self.px(x - self.size[0] / 2), centre[1] + self.px(y - self.size[1] / 2)

    def at(self, x: float, y: float, width: float, height: float) -> Rect:
        return Rect(self.point(x, y), (self.px(width), self.px(height)))

    def width_of(self, label: Words) -> float:
        return max(
            self.stage.painter.width_of(label, theme.BODY - 1, True) / self.stage.painter.scale + 30, 84
        )

    def foot(self, actions: Sequence[Action], left: Sequence[Action] = ()) -> None:
        """The buttons along the bottom. The primary one has the focus at first."""
        start = self.size[0] - MARGIN - sum(self.width_of(each.label) + 8 for each in actions) + 8
        for x, row in ((float(MARGIN), left), (start, actions)):
            for each in row:
                rect = self.at(x, self.size[1] - 54, self.width_of(each.label), 34)
                self.controls.append(
                    Button(each.key, each.label, rect, each.action, "primary" if each.primary else "paper")
                )
                x += self.width_of(each.label) + 8
                if each.primary and self.focus is None:
                    self.focus = each.key

    def tabs(self, names: Sequence[Words], chosen: int, choose: Callable[[int], None]) -> None:
        """At the top right. Too many for that become one stepper."""
        x = self.size[0] - MARGIN - sum(self.width_of(name) + 4 for name in names) + 4
        if x < _ROOM_FOR_TITLE:
            rect = self.at(self.size[0] - MARGIN - 220, 17, 220, 30)
            self.controls.append(
                Stepper("tab", names[chosen], rect, lambda by: choose((chosen + by) % len(names)))
            )
            return
        for number, name in enumerate(names):
            rect, style = self.at(x, 17, self.width_of(name), 30), "chosen" if number == chosen else "paper"
            self.controls.append(Button(("tab", number), name, rect, partial(choose, number), style))
            x += self.width_of(name) + 4

    def labelled(self, y: float, title: Words, meaning: Words) -> Rect:
        """Writes a row's title and explanation, and returns the place of its control."""
        self.canvas.text(title, width=self.px(140), midleft=self.point(MARGIN, y + 15))
        left = MARGIN + 144 + self.control_width + 12
        room = self.px(self.size[0] - MARGIN - left)
        self.canvas.paragraph(meaning, room, theme.SMALL, theme.PENCIL, midleft=self.point(left, y + 15))
        return self.at(MARGIN + 144, y, self.control_width, 30)

    def option_row(self, y: float, option: Option, value: Value, change: Callable[[Value], object]) -> None:
        choice = option.choice(value)

        def step(by: int) -> None:
            if by:
                change(option.choices[(option.choices.index(choice) + by) % len(option.choices)].value)
                self.stale = True

        self.controls.append(
            self.control_for(option, choice, self.labelled(y, option.title, choice.meaning), step)
        )

    def control_for(self, option: Option, choice: Choice, rect: Rect, step: Callable[[int], None]) -> Stepper:
        if isinstance(choice.value, bool):
            return Switch(option.name, choice.label, rect, step, on=choice.value)
        return Stepper(option.name, choice.label, rect, step)

    def ruled_lines(
        self, lines: Sequence[tuple[Words, Words]], x: float, y: float, width: float, pitch: float
    ) -> float:
        """A name and a figure on each. Returns where they end."""
        for name, value in lines:
            left = self.canvas.text(name, theme.BODY - 2, midleft=self.point(x, y + pitch / 2))
            room, end = self.px(width - 8) - left.width, self.point(x + width, y + pitch / 2)
            self.canvas.text(value, theme.BODY - 2, bold=True, width=room, midright=end)
            y += pitch
            self.canvas.box(self.at(x, y - 1, width, 1), theme.RULED)
        return y

    def pager(self, key: Hashable, rect: Rect, page: int, pages: int, turn: Callable[[int], None]) -> None:
        if pages > 1:
            self.controls.append(
                Stepper(key, f"Page {page + 1} of {pages}", rect, lambda by: turn((page + by) % pages))
            )

    def set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.stale = True

    def close(self) -> None:
        self.stage.close(self)

    def closing(self, action: Action) -> Action:
        """The same action, after this dialog has gone."""

        def both() -> None:
            self.close()
            action.action()

        return Action(action.key, action.label, both, action.primary)

    def on_escape(self) -> None:
        self.close()
