"""A new match: who plays, which deal, and the house rules."""

import unicodedata
from dataclasses import replace
from functools import partial

from golfcards.app.controls import Button, Entry, Stepper
from golfcards.app.dialogs.dialog import FOOT, MARGIN, ROW, TOP, Dialog
from golfcards.app.dialogs.rule_sets import RuleSetsDialog
from golfcards.app.dialogs.rules import RulesDialog
from golfcards.app.routes import Routes
from golfcards.app.screen import Stage
from golfcards.core.deals import parse_deal
from golfcards.core.details import LEVELS, MAX_NAME, Seat
from golfcards.core.options import Choice, Option, Options, Value
from golfcards.games import GAMES
from golfcards.session.setup import Setup, default_name
from golfcards.table.action import Action
from golfcards.table.paint import theme

_WIDTH, _ROWS_OF_A_TAB = 740, 8.3
_FOOTNOTE = 64  # units, for the longest summary of the rules
_DEALS = (
    Choice("random", "Random", "Any deal. Its number shows above the table."),
    Choice("clearable", "Clearable only", "Only deals that perfect play can clear."),
    Choice("number", "By number", ""),
)
_KINDS = (None, *LEVELS)


class SetupDialog(Dialog):
    def __init__(self, stage: Stage, go: Routes, game: str) -> None:
        super().__init__(stage)
        self.go, self._spec = go, GAMES[game]
        self.setup = stage.settings.setup(game)
        self.tab = 0
        self._deal: Value = "clearable" if self.setup.clearable else "random"
        self._number = ""
        self._fault = ""

    def arrange(self) -> None:
        setup, pages = self.setup, self._spec.option_pages
        elsewhere = [name for _, names in pages for name in names]
        first_page = [each.name for each in setup.options.describe() if each.name not in elsewhere]
        seat_rows = (setup.options.seats + 1) // 2 if setup.options.seats > 1 else 0
        rows = _ROWS_OF_A_TAB if pages else len(first_page) + 1 + (seat_rows + 0.25 if seat_rows else 0)
        footnote = _FOOTNOTE if pages else _FOOTNOTE / 2
        self.sheet(
            _WIDTH,
            TOP + rows * (ROW + 4) + footnote + FOOT,
            f"New {self._spec.title_for(setup.options)} match",
        )
        if pages:
            self.tabs(["Players", *(title for title, _ in pages)], self.tab, partial(self.set, "tab"))
        y = float(TOP)
        if self._spec.named_sets:
            self._lay_named_sets(y)
            y += ROW + 10
        for name in pages[self.tab - 1][1] if self.tab else first_page:
            self.option_row(
                y, setup.options.option(name), getattr(setup.options, name), partial(self._change, name)
            )
            y += ROW + 4
        if self.tab == 0:
            self._lay_deal(y)
            for seat in range(setup.options.seats if seat_rows else 0):
                self._lay_seat(seat, MARGIN + seat % 2 * 354, y + (seat // 2 + 1.25) * (ROW + 4))
        words, colour = (
            (self._fault, theme.RED)
            if self._fault
            else (f"In force: {setup.options.summary()}", theme.PENCIL)
        )
        place = self.point(MARGIN, self.size[1] - FOOT + 4)
        self.canvas.paragraph(words, self.px(_WIDTH - 2 * MARGIN), theme.SMALL, colour, bottomleft=place)
        restore = Action("standard rules", "Restore standard rules", self._restore)
        self.foot(
            [Action("cancel", "Cancel", self.close), Action("start", "Start", self._start, primary=True)],
            [restore],
        )

    def _lay_named_sets(self, y: float) -> None:
        names = list(self._spec.named_sets)
        width = (_WIDTH - 2 * MARGIN + 6) / (len(names) + 1)
        for at, name in enumerate(names):
            setup, rect = self.setup.with_named_set(name), self.at(MARGIN + at * width, y, width - 6, 34)
            style = "chosen" if setup == self.setup else "paper"
            self.controls.append(Button(("set", at), name, rect, partial(self.set, "setup", setup), style))
        is_own = self.setup.house_rules in self.stage.settings.rule_sets.get(self.setup.game, {}).values()
        rect = self.at(MARGIN + len(names) * width, y, width - 6, 34)
        self.controls.append(
            Button("own sets", "Your own…", rect, self._open_own_sets, "chosen" if is_own else "paper")
        )

    def _open_own_sets(self) -> None:
        self.stage.open(RuleSetsDialog(self.stage, self.setup, self._use))

    def _use(self, options: Options) -> None:
        self.set("setup", replace(self.setup, options=options))

    def _lay_deal(self, y: float) -> None:
        choices = tuple(each for each in _DEALS if each.value != "clearable" or self._spec.has_par)
        self.option_row(
            y, Option("deal", "Which deal", "random", choices), self._deal, partial(self.set, "_deal")
        )
        if self._deal == "number":
            rect = self.at(336, y, 230, 30)
            self.controls.append(
                Entry("number", self._number, rect, partial(self.set, "_number"), self._start, 60)
            )
            self.canvas.text("Type or paste it.", theme.SMALL, theme.PENCIL, midleft=self.point(576, y + 15))

    def _lay_seat(self, number: int, x: float, y: float) -> None:
        seat = self.setup.seats[number]
        self.canvas.text(str(number + 1), colour=theme.PENCIL, midleft=self.point(x, y + 15))
        rename = partial(self._rename, number)
        self.controls.append(
            Entry(("name", number), seat.name, self.at(x + 16, y, 184, 30), rename, self._start, MAX_NAME)
        )
        kind = f"{seat.level.capitalize()} bot" if seat.level else "Person"
        self.controls.append(
            Stepper(("kind", number), kind, self.at(x + 204, y, 134, 30), partial(self._step_kind, number))
        )

    def _seat(self, number: int, seat: Seat) -> None:
        seats = self.setup.seats
        self.set("setup", replace(self.setup, seats=(*seats[:number], seat, *seats[number + 1 :])))

    def _rename(self, number: int, name: str) -> None:
        self._seat(number, replace(self.setup.seats[number], name=name))

    def _step_kind(self, number: int, by: int) -> None:
        seat = self.setup.seats[number]
        level = _KINDS[(_KINDS.index(seat.level) + by) % len(_KINDS)]
        # A name that the player has not chosen follows the kind of seat.
        chosen = seat.name != default_name(number, seat.level)
        self._seat(number, Seat(seat.name if chosen else default_name(number, level), level))

    def _change(self, name: str, value: Value) -> None:
        self.set("setup", self.setup.with_option(name, value))

    def _restore(self) -> None:
        self.set("setup", self.setup.with_rules({}))

    def _checked(self, number: int, seat: Seat) -> Seat:
        name = unicodedata.normalize("NFC", seat.name).strip()
        strange = next(
            (each for each in name if not each.isprintable() or not self.stage.painter.can_write(each)), None
        )
        if name and len(name) <= MAX_NAME and strange is None:
            return replace(seat, name=name)
        if number >= self.setup.options.seats:
            return Setup.default(self.setup.game).seats[number]
        if strange:
            raise ValueError(
                f"The name of seat {number + 1} has a character that the font lacks (U+{ord(strange):04X})."
            )
        raise ValueError(f"Seat {number + 1} needs a name of up to {MAX_NAME} characters.")

    def set(self, name: str, value: object) -> None:
        self._fault = ""  # Any change may have mended it.
        super().set(name, value)

    def _start(self) -> None:
        try:
            if self._deal == "number" and not self._number.strip():
                raise ValueError("Type the deal number, such as 12345.")
            deal = parse_deal(self._number) if self._deal == "number" else None
            seats = tuple(self._checked(number, seat) for number, seat in enumerate(self.setup.seats))
        except ValueError as error:
            self.tab = 0
            self.set("_fault", str(error))
            return
        setup = replace(self.setup, seats=seats, clearable=self._deal == "clearable")
        self.stage.change_settings(setups={**self.stage.settings.setups, setup.game: setup})
        self.go.start(setup.start(deal), offer_lesson=True)

    def on_rules(self) -> None:
        self.stage.open(RulesDialog(self.stage, self._spec, self.setup.options))
